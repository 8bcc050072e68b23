import type { FaultCounts, MatchResult } from "../../../shared/match/result.ts";
import { type PairCounts, pairsIn, sprt, type Verdict } from "../../../shared/rating/sprt.ts";

export type Outcome = "losses" | "draws" | "wins";

/** `margin` is a share of 1. `maps` is how many the pairs take in turn. */
type Terms = { margin: number; maps?: number; maxPairs?: number };

/** What the pairs have shown so far. Everything is from the first bot's side, and lists are by bot. */
export class Comparison {
  readonly counts: PairCounts = [0, 0, 0, 0, 0];
  /** By the number of each match that counts. */
  readonly outcomes: Outcome[] = [];
  readonly faults = [0, 1].map((): FaultCounts => ({ late: 0, invalid: 0, skipped: 0 }));
  verdict: Verdict | null = null;
  /** From 0 to 1, on the way to a verdict. */
  progress = 0;
  readonly #terms: Required<Terms>;
  readonly #early = new Map<number, MatchResult>();
  readonly #endings = new Set<string>();

  constructor({ margin, maps, maxPairs = Infinity }: Terms) {
    this.#terms = { margin, maps: maps || 1, maxPairs };
  }

  get pairs(): number {
    return pairsIn(this.counts);
  }

  /** Whether the seeds made no difference, so that all the pairs on a map say no more than one of them. */
  get isRepetitive(): boolean {
    return this.pairs > this.#terms.maps && this.#endings.size <= this.#terms.maps;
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
      this.#judge();
    }
  }

  /** A verdict waits until every map has had as many pairs, or the first maps of a folder would decide it. */
  #judge(): void {
    const { margin, maps, maxPairs } = this.#terms;
    const { verdict, progress } = sprt(this.counts, margin);
    this.progress = Math.min(progress, this.pairs / maps);
    if (this.pairs % maps === 0 || this.pairs === maxPairs) this.verdict = verdict;
  }

  /** Gives the first bot's half points. */
  #tally(bots: MatchResult["players"]): number {
    this.faults.forEach((total, bot) => {
      for (const kind of ["late", "invalid", "skipped"] as const) total[kind] += bots[bot]!.faults[kind];
    });
    const halves = 1 + Math.sign(bots[1]!.rank - bots[0]!.rank);
    this.outcomes.push((["losses", "draws", "wins"] as const)[halves]!);
    return halves;
  }
}
