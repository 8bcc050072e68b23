import type { Game } from "../../../shared/games/game.ts";
import type { MapChoice } from "../../../shared/match/spec.ts";
import { PageMatch, type PageSeat } from "./page-match.ts";

export const MY_SEAT = 0;

/** A match between a person and copies of one house bot. */
export class HumanMatch extends PageMatch {
  constructor(game: Game, rival: Required<PageSeat>, seed: string, map?: MapChoice) {
    super(game, [{ name: "Human" }, ...Array(game.seats.usual - 1).fill(rival)], seed, map);
  }

  /** Whether the person still gets turns. */
  get isMine(): boolean {
    return !this.simulation.result() && this.simulation.standings()[MY_SEAT]!.out === null;
  }
}
