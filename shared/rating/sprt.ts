/**
 * How many pairs of matches gave the first bot 0, ½, 1, 1½ and 2 points. The two matches of a pair share a map, so
 * it is the pairs that are independent, not the matches.
 */
export type PairCounts = [number, number, number, number, number];

/** `even` means that neither is stronger by as much as the margin. */
export type Verdict = "first" | "second" | "even";

/** The chance of naming a winner between equals. It is also that of missing a lead of exactly the margin. */
const ERROR_RATE = 0.05;

/** Either bot can be named wrongly, so each gets half of the error rate. */
const ACCEPT = Math.log(2 / ERROR_RATE);
const REJECT = Math.log(ERROR_RATE);

/** A fixed number of pairs would need 1.92 for 95%. Stopping when the figures look clear needs more. */
const INTERVAL_DROP = 2.5;

const RATES = [0, 0.25, 0.5, 0.75, 1];

export const pairsIn = (counts: PairCounts) => counts.reduce((sum, count) => sum + count);

/** The first bot's share of the points. */
export const winRateOf = (counts: PairCounts) =>
  counts.reduce((sum, count, index) => sum + count * RATES[index]!, 0) / pairsIn(counts);

/**
 * Two generalised sequential probability ratio tests: an even win rate against one higher by the margin, and against
 * one lower by it. `verdict` is `null` while more pairs are needed, and `progress` goes from 0 to 1 on the way to one.
 */
export function sprt(counts: PairCounts, margin: number): { verdict: Verdict | null; progress: number } {
  const even = logLikelihood(counts, 0.5);
  const first = logLikelihood(counts, 0.5 + margin) - even;
  const second = logLikelihood(counts, 0.5 - margin) - even;
  const best = Math.max(first, second);
  const progress = Math.min(1, Math.max(best / ACCEPT, best / REJECT));
  if (best >= ACCEPT) return { verdict: first > second ? "first" : "second", progress };
  return { verdict: best <= REJECT ? "even" : null, progress };
}

/** The win rates that the pairs do not rule out, at 95%. */
export function intervalOf(counts: PairCounts): [number, number] {
  const rate = winRateOf(counts);
  const isRuledOut = (other: number) => logLikelihood(counts, other) < -INTERVAL_DROP;
  return [bisect(0, rate, isRuledOut), bisect(rate, 1, (other) => !isRuledOut(other))];
}

/** Of the likeliest spread of pair results that has this win rate, relative to the likeliest of all. */
function logLikelihood(counts: PairCounts, rate: number): number {
  const sum = (term: (gap: number) => number) =>
    counts.reduce((total, count, index) => (count > 0 ? total + count * term(RATES[index]! - rate) : total), 0);
  // The Lagrange multiplier, between the limits at which some result's probability would be negative.
  const tilt = bisect(-1 / (1 - rate), 1 / rate, (tilt) => sum((gap) => gap / (1 + tilt * gap)) > 0);
  return -sum((gap) => Math.log1p(tilt * gap));
}

/** The point between the limits at which `isBelow` stops holding. */
function bisect(low: number, high: number, isBelow: (value: number) => boolean): number {
  for (let step = 0; step < 24 && low < high; step++) {
    const middle = (low + high) / 2;
    if (isBelow(middle)) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
