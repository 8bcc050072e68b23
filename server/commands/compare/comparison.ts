import type { FaultCounts, MatchResult } from "../../../shared/match/result.ts";
import { type PairCounts, pairsIn, sprt, type Verdict } from "../../../shared/tournament/sprt.ts";

/** What the pairs have shown so far. Everything is from the first bot's side, and lists are by bot. */
export class Comparison {
  readonly counts: PairCounts = [0, 0, 0, 0, 0];
  readonly record = { wins: 0, draws: 0, losses: 0 };
  readonly faults = [0, 1].map((): FaultCounts => ({ late: 0, invalid: 0, skipped: 0 }));
  verdict: Verdict | null = null;
  /** From 0 to 1, on the way to a verdict. */
  progress = 0;
  readonly #margin: number;
  readonly #early = new Map<number, MatchResult>();
  readonly #endings = new Set<string>();

  constructor(margin: number) {
    this.#margin = margin;
  }

  get pairs(): number {
    return pairsIn(this.counts);
  }

  /** Whether the seeds made no difference, so that all the pairs say no more than one of them. */
  get isRepetitive(): boolean {
    return this.pairs > 1 && this.#endings.size === 1;
  }

  /**
   * Matches are numbered from 0, and the first bot has seat 0 in the even ones. They count in that order, whenever
   * they end: otherwise short matches would weigh more, and the verdict would depend on the number of cores.
   */
  add(number: number, result: MatchResult): void {
    this.#early.set(number, result);
    while (!this.verdict) {
      const numbers = [2 * this.pairs, 2 * this.pairs + 1];
      const pair = numbers.flatMap((own) => this.#early.get(own) ?? []);
      if (pair.length < 2) return;
      for (const own of numbers) this.#early.delete(own);
      this.#endings.add(pair.map(({ digest }) => digest).join());
      this.counts[this.#tally(pair[0]!.players) + this.#tally(pair[1]!.players.toReversed())]!++;
      ({ verdict: this.verdict, progress: this.progress } = sprt(this.counts, this.#margin));
    }
  }

  /** Gives the first bot's half points. */
  #tally(bots: MatchResult["players"]): number {
    this.faults.forEach((total, bot) => {
      for (const kind of ["late", "invalid", "skipped"] as const) total[kind] += bots[bot]!.faults[kind];
    });
    const halves = 1 + Math.sign(bots[1]!.rank - bots[0]!.rank);
    this.record[(["losses", "draws", "wins"] as const)[halves]!]++;
    return halves;
  }
}
