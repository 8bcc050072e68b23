import { BLOCK_STEPS } from "./limits.ts";

/** Counts a bot's steps. Its clock is made of them too, so nothing that it can see depends on the machine. */
export class Meter {
  nowMs = 0;
  #allowed = 0;
  #used = 0;

  /** A block is paid for as it is begun. */
  open(allowed: number): void {
    this.#allowed = allowed;
    this.#used = BLOCK_STEPS;
  }

  beginBlock(): void {
    this.#used += BLOCK_STEPS;
    this.nowMs++;
  }

  /** Below 0 once the budget is overrun. */
  get stepsLeft(): number {
    return this.#allowed - this.#used;
  }

  get used(): number {
    return Math.min(this.#used, this.#allowed);
  }
}
