import seedrandom from "seedrandom";
import { hashOf } from "./hash.ts";

export type Random = {
  /** From 0 up to, and not including, 1. */
  next(): number;
  /** A whole number from 0 up to, and not including, `limit`. */
  below(limit: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
};

/** Each purpose gets its own one-way stream, so what a bot sees of one tells nothing of the seed or of another. */
export function createRandom(seed: string, purpose: string): Random {
  const next = seedrandom(hashOf(`${purpose}:${seed}`));
  const below = (limit: number) => Math.floor(next() * limit);
  return {
    next,
    below,
    pick: (items) => items[below(items.length)]!,
    shuffled(items) {
      const copy = [...items];
      for (let i = copy.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [copy[i], copy[j]] = [copy[j]!, copy[i]!];
      }
      return copy;
    },
  };
}
