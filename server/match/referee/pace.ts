import type { Time } from "./time.ts";

/** When the next round may start: on a tick, and not during a pause. */
export class Pace {
  readonly #time: Time;
  #tickMs: number;
  #tickAt: number | undefined;
  #paused = false;
  #steps = 0;
  #wake: (() => void) | undefined;

  constructor(tickMs: number, time: Time) {
    this.#tickMs = tickMs;
    this.#time = time;
  }

  setTick(tickMs: number): void {
    if (this.#tickMs === 0) this.#tickAt = this.#time.now();
    this.#tickMs = tickMs;
    this.#wake?.();
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#steps = 0;
    this.#wake?.();
  }

  /** Lets one round through a pause. */
  step(): void {
    if (this.#paused) this.#steps++;
    this.#wake?.();
  }

  /** Lets every round through from now on. */
  release(): void {
    this.#steps = Number.POSITIVE_INFINITY;
    this.#wake?.();
  }

  /** Whether rounds follow one another with no wait. */
  get isFree(): boolean {
    return this.#tickMs === 0 && !this.#paused;
  }

  async nextRound(): Promise<void> {
    while (this.#steps === 0) {
      if (this.#paused) await this.#sleep();
      else if (await this.#reachTick()) return;
    }
    this.#steps--;
  }

  /** Ticks keep to their grid, so that small delays do not add up. */
  async #reachTick(): Promise<boolean> {
    const now = this.#time.now();
    if (this.#tickMs === 0 || this.#tickAt === undefined) {
      this.#tickAt = now;
      return true;
    }
    const dueAt = this.#tickAt + Math.max(1, Math.ceil((now - this.#tickAt) / this.#tickMs)) * this.#tickMs;
    const reached = await this.#sleep(dueAt);
    if (reached) this.#tickAt = dueAt;
    return reached;
  }

  /** Resolves to whether it slept until `when`, and was not woken by a change. */
  #sleep(when?: number): Promise<boolean> {
    return new Promise((resolve) => {
      const cancel = when === undefined ? undefined : this.#time.at(when, () => resolve(true));
      this.#wake = () => {
        cancel?.();
        resolve(false);
      };
    });
  }
}
