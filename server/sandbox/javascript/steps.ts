import type { QuickJSHandle } from "quickjs-emscripten-core";
import type { Profile } from "../profile.ts";
import type { Engine } from "./engine/engine.ts";
import { BLOCK_STEPS } from "./limits.ts";
import type { Locator } from "./locator.ts";
import type { Meter } from "./meter.ts";

/** A promise turns a stop into a rejection, which a bot can catch. After so many stops, every step is one. */
const STOPS_OF_GRACE = 100;

/** The most steps in one piece of the host's own work, which may run a getter of the bot's. */
const FREE_STEPS = 100_000;

/** Counts the engine's steps on the meter, and stops a bot that has none left. */
export class Steps {
  /** While this is set, each block of steps is put down to the functions in which it ends. */
  profile: Profile | undefined;
  readonly #engine: Engine;
  readonly #meter: Meter;
  readonly #guestMeter: QuickJSHandle;
  readonly #locator: Locator;
  #stops = 0;
  #isCounting = true;

  constructor(engine: Engine, meter: Meter, guestMeter: QuickJSHandle, locator: Locator) {
    this.#engine = engine;
    this.#meter = meter;
    this.#guestMeter = guestMeter;
    this.#locator = locator;
    engine.vm.runtime.setInterruptHandler(() => this.#interrupt());
  }

  get isOverrun(): boolean {
    return this.#meter.stepsLeft < 0;
  }

  open(allowed: number): void {
    if (this.#stops > STOPS_OF_GRACE) this.#engine.internals.stepsToInterrupt = BLOCK_STEPS;
    this.#stops = 0;
    this.#meter.open(allowed);
    this.#showMeter();
  }

  /** Does the host's own work, of which the bot's count and clocks show nothing. */
  uncounted<T>(work: () => T, steps = FREE_STEPS): T {
    this.#engine.enter();
    return this.aside(work, steps);
  }

  /** The same in the middle of the bot's own code, which has called the host. */
  aside<T>(work: () => T, steps: number): T {
    const { internals } = this.#engine;
    const [left, wasCounting] = [internals.stepsToInterrupt, this.#isCounting];
    internals.stepsToInterrupt = steps;
    this.#isCounting = false;
    try {
      return work();
    } finally {
      this.#isCounting = wasCounting;
      internals.stepsToInterrupt = left;
    }
  }

  /** What a stopped turn left waiting would otherwise run on in the next. Each job is stopped at its first step. */
  dropJobs(): void {
    while (this.#engine.vm.runtime.hasPendingJob()) this.uncounted(() => this.#engine.runJobs(-1), 1);
  }

  #interrupt(): boolean {
    if (!this.#isCounting || this.#stops > STOPS_OF_GRACE) {
      this.#engine.internals.stepsToInterrupt = 1;
      return true;
    }
    this.profile?.addSample(this.#locator.stack(), BLOCK_STEPS);
    this.#meter.beginBlock();
    this.#showMeter();
    if (this.#meter.stepsLeft === 0) this.#locator.lookSoon();
    if (this.isOverrun && this.#stops++ === 0) this.#locator.lookAtInterrupt();
    return this.isOverrun;
  }

  #showMeter(): void {
    const { vm } = this.#engine;
    for (const key of ["nowMs", "stepsLeft"] as const) {
      vm.newNumber(this.#meter[key]).consume((value) => vm.setProp(this.#guestMeter, key, value));
    }
  }
}
