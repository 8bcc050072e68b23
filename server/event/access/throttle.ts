import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { Refusal } from "../../../shared/errors.ts";

const GUESS_MS = 500;
const FREE_GUESSES = 20;
const LONGEST_WAIT_MS = 5000;

/**
 * Holds an address to two wrong guesses a second, after its first twenty. A guess waits its turn instead of being
 * locked out, and a right one costs nothing, so a room behind one address still gets in.
 */
export class Throttle {
  /** By address: when its wrong guesses will have been paid for. */
  readonly #paidAt = new LRUCache<string, number>({ max: 10_000 });

  async guess(address: string, isRight: () => boolean): Promise<boolean> {
    const now = performance.now();
    const paidAt = Math.max(now, this.#paidAt.get(address) ?? 0);
    const waitMs = paidAt - now - FREE_GUESSES * GUESS_MS;
    if (waitMs > LONGEST_WAIT_MS) {
      throw new Refusal("too-many", "Too many wrong guesses came from this address; try again in a second.");
    }
    this.#paidAt.set(address, paidAt + GUESS_MS);
    if (waitMs > 0) await sleep(waitMs);
    const right = isRight();
    if (right) this.#paidAt.set(address, (this.#paidAt.get(address) ?? 0) - GUESS_MS);
    return right;
  }
}
