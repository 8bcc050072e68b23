import type { Gain } from "../../../shared/event/results.ts";
import { type Entry, pointsOf, type Seat } from "./entry.ts";

/** A match with several opponents is shared out among them, as their results go together. */
type Met = { matches: number; score: number };

/** Of the normal distribution, for 95%. */
const Z = 1.96;
/** The most that the standard deviation of one match's score can be. */
const SPREAD = 0.5;
/** Against itself, a version is sure to score a half. */
const ITSELF: Met = { matches: Number.POSITIVE_INFINITY, score: 0.5 };

/**
 * How each of an entrant's versions did against each version of each opponent. The ladder gives a better bot better
 * opponents, so two versions can be compared only against those that both have met.
 */
export class Meetings {
  readonly #byVersion = new Map<string, Map<string, Met>>();
  readonly #seen = new Set<string>();

  /** The same bots on the same board tell nothing new. */
  add(own: Seat, rivals: readonly Seat[], { chosenSeed, setting, seats }: Entry): void {
    if (chosenSeed) {
      const match = JSON.stringify([chosenSeed, setting.map, seats.map(({ exactly }) => exactly)]);
      if (this.#seen.has(match)) return;
      this.#seen.add(match);
    }
    const all = this.#byVersion.get(own.exactly) ?? this.#byVersion.set(own.exactly, new Map()).get(own.exactly)!;
    for (const rival of rivals) {
      const met = all.get(rival.exactly) ?? all.set(rival.exactly, { matches: 0, score: 0 }).get(rival.exactly)!;
      met.matches += 1 / rivals.length;
      met.score += (pointsOf(own, rival) - met.score) / rivals.length / met.matches;
    }
  }

  /** The mean of the differences in score, each weighed by how sure it is. `undefined` with no opponent in common. */
  gain(newer: Seat, older: Seat): Gain | undefined {
    let [weights, sum] = [0, 0];
    for (const [rival, { matches, score }] of this.#byVersion.get(newer.exactly) ?? []) {
      const before = rival === older.exactly ? ITSELF : this.#byVersion.get(older.exactly)?.get(rival);
      if (!before) continue;
      const weight = 1 / (1 / matches + 1 / before.matches);
      weights += weight;
      sum += weight * (score - before.score);
    }
    if (weights === 0) return undefined;
    return { over: older.bot.version!, by: sum / weights, margin: (Z * SPREAD) / Math.sqrt(weights) };
  }
}
