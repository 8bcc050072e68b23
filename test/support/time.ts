import { setImmediate as breathe } from "node:timers/promises";

/** A clock that moves only when it is told to. */
export class FakeTime {
  #now = 0;
  #timers = new Set();
  #stepMs;
  #firstDate;

  /** With `stepMs`, a timer for later waits for the next whole step, so that days can pass quickly. */
  constructor(stepMs, date = Date.now()) {
    this.#firstDate = date;
    this.#stepMs = stepMs;
  }

  now() {
    return this.#now;
  }

  date() {
    return this.#firstDate + this.#now;
  }

  at(when, callback) {
    const step = when > this.#now && this.#stepMs;
    const timer = { when: step ? Math.ceil(when / step) * step : when, callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** As work does: no timer is called meanwhile. */
  spend(ms) {
    this.#now += ms;
  }

  /** Lets its users do all that they can, then moves on by `ms`, stopping at each timer on the way. */
  async pass(ms = 0) {
    const end = this.#now + ms;
    for (;;) {
      for (let turn = 0; turn < 4; turn++) await breathe();
      const [next] = [...this.#timers].filter(({ when }) => when <= end).sort((a, b) => a.when - b.when);
      this.#now = Math.max(this.#now, next?.when ?? end);
      if (!next) return;
      this.#timers.delete(next);
      next.callback();
    }
  }
}
