import type { Game } from "../../../shared/games/game.ts";
import type { MapChoice } from "../../../shared/match/spec.ts";
import { PageMatch, type PageSeat } from "./page-match.ts";

/** A match between a person and copies of one house bot. */
export class HumanMatch extends PageMatch {
  /** The person's. */
  readonly seat: number;

  constructor(game: Game, rival: Required<PageSeat>, seed: string, map?: MapChoice, seat = 0) {
    const seats = Array.from({ length: game.seats.usual }, (_, at) => (at === seat ? { name: "Human" } : rival));
    super(game, seats, seed, map);
    this.seat = seat;
  }

  /** Whether the person still gets turns. */
  get isMine(): boolean {
    return !this.simulation.result() && this.simulation.standings()[this.seat]!.out === null;
  }

  get isMyTurn(): boolean {
    return this.isMine && this.simulation.toMove().includes(this.seat);
  }
}
