import { hashOf } from "../../../hash.ts";

const MULTIPLIER = 0x5deece66dn;
const HALF = 2 ** 24;
const MASK = HALF - 1;
const MULTIPLIER_HIGH = Number(MULTIPLIER >> 24n);
const MULTIPLIER_LOW = Number(MULTIPLIER) % HALF;

/** Java's 48-bit generator. The state is held in two halves, so that every product fits a double. */
export class Stream {
  #high: number;
  #low: number;

  constructor(seed: bigint) {
    const state = BigInt.asUintN(48, seed ^ MULTIPLIER);
    this.#high = Number(state >> 24n);
    this.#low = Number(state) % HALF;
  }

  clone(): Stream {
    const copy = new Stream(0n);
    copy.#high = this.#high;
    copy.#low = this.#low;
    return copy;
  }

  coin(): boolean {
    return this.#next31() >>> 30 === 1;
  }

  below(limit: number): number {
    let drawn = this.#next31();
    if ((limit & (limit - 1)) === 0) return Math.floor((limit * drawn) / 2 ** 31);
    while (drawn - (drawn % limit) + limit - 1 >= 2 ** 31) drawn = this.#next31();
    return drawn % limit;
  }

  /**
   * Moves on as `below` would with any limit up to `most`. For the rare number that some of those limits would draw
   * again, it stays where it is and returns `false`.
   */
  skipBelow(most: number): boolean {
    const high = this.#high;
    const low = this.#low;
    if (this.#next31() + most <= 2 ** 31) return true;
    this.#high = high;
    this.#low = low;
    return false;
  }

  #next31(): number {
    const low = this.#low * MULTIPLIER_LOW + 11;
    const carry = Math.floor(low / HALF);
    this.#high = (Math.imul(this.#high, MULTIPLIER_LOW) + Math.imul(this.#low, MULTIPLIER_HIGH) + carry) & MASK;
    this.#low = low & MASK;
    return (this.#high << 7) | (this.#low >>> 17);
  }
}

/**
 * A 32-bit integer starts all three streams, as a map's seed does in the original. From any other seed each gets a
 * hash of its own, so the ids that a bot sees give away neither the seed nor the zombies' choices.
 */
export function openStream(seed: string, purpose: "id" | "prey" | "walk"): Stream {
  const isInt32 = String(Number(seed) | 0) === seed;
  return new Stream(BigInt(isInt32 ? seed : `0x${hashOf(`zombies ${purpose}:${seed}`).slice(0, 12)}`));
}
