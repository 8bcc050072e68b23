import { GameError } from "../../../shared/games/failure.ts";
import type { Standing } from "../../../shared/games/game.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import type { Simulation } from "../../../shared/match/simulation.ts";
import type { Start } from "../../../shared/protocol/bot.ts";
import { ranksOf } from "../../../shared/ranks.ts";
import { ranOutOfRounds } from "./games/index.ts";
import type { Task } from "./task.ts";

/** A seat that Python plays in one episode, and what it is to be told. */
export class Agent {
  readonly seat: number;
  readonly start: Start;
  view: unknown = null;
  hasTurn = false;
  score: number;
  /** What was wrong with its last action. */
  fault: string | undefined;
  ending: { reason: string; isTruncated: boolean } | undefined;
  /** 0 until its episode ends. */
  rank = 0;
  /** From 1 for beating all its rivals to -1 for losing to all. */
  #outcome = 0;
  #rewarded: number;

  constructor(simulation: Simulation, seat: number) {
    this.seat = seat;
    this.start = simulation.start("", seat);
    this.score = this.#rewarded = simulation.standings()[seat]!.score;
  }

  /** Called at the start and after each round. An agent that is out keeps the view with which it went. */
  follow(simulation: Simulation, standings: Standing[], toMove: number[], result: MatchResult | null): void {
    const { score, out } = standings[this.seat]!;
    this.score = score;
    this.hasTurn = toMove.includes(this.seat);
    if (!this.ending) {
      this.#look(simulation);
      if (out !== null) this.ending = { reason: out, isTruncated: false };
      else if (result) this.ending = { reason: result.reason, isTruncated: ranOutOfRounds(result) };
    }
    if (this.ending) this.#place(standings, result);
  }

  /** What it has earned since this was last called. */
  takeReward(kind: Task["reward"]): number {
    const reward = kind === "score" ? this.score - this.#rewarded : this.#outcome;
    this.#rewarded = this.score;
    return reward;
  }

  /** No referee asks for the view of a seat that has no turn, so a plug-in may have none. Then the last one stands. */
  #look(simulation: Simulation): void {
    try {
      this.view = simulation.view(this.seat);
    } catch (error) {
      if (this.hasTurn || !(error instanceof GameError)) throw error;
    }
  }

  /** While the match goes on, those that still play rank above those that are out. */
  #place(standings: Standing[], result: MatchResult | null): void {
    const ranks =
      result?.players.map(({ rank }) => rank) ??
      ranksOf(standings, (a, b) => +(a.out !== null) - +(b.out !== null) || b.score - a.score);
    this.rank = ranks[this.seat]!;
    const lead = ranks.reduce((sum, rank) => sum + Math.sign(rank - this.rank), 0);
    this.#outcome = ranks.length > 1 ? lead / (ranks.length - 1) : result?.winner === this.seat ? 1 : -1;
  }
}
