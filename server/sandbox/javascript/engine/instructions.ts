import type { CountedInstance } from "../../counting/counted-instance.ts";

/** The engine's count of instructions. It is also the host's way to look at the engine between two interrupts. */
export class Instructions {
  readonly #counted: CountedInstance;
  readonly #onSpent: () => never;
  /** While a watcher looks on, the count is kept below 0, and what was taken from it is here. */
  #held = 0;
  #watcher: (() => boolean) | undefined;

  constructor(counted: CountedInstance, onSpent: () => never) {
    this.#counted = counted;
    this.#onSpent = onSpent;
  }

  allow(instructions: number): void {
    this.#release();
    this.#counted.left = instructions;
  }

  /** For what the host does for the bot. */
  charge(instructions: number): void {
    this.#counted.charge(instructions);
  }

  /** Calls `isDone` wherever a function or a loop of the engine begins, until it says yes. It must not call the engine. */
  watch(isDone: () => boolean): void {
    this.#release();
    this.#held = this.#counted.left + 1;
    this.#counted.left = -1;
    this.#watcher = isDone;
  }

  /** The instance's hook for a count below 0. */
  check(): void {
    if (this.#counted.left + this.#held < 0) this.#onSpent();
    if (this.#watcher?.()) this.#release();
  }

  #release(): void {
    this.#counted.left += this.#held;
    this.#held = 0;
    this.#watcher = undefined;
  }
}
