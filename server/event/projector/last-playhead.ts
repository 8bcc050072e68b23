import type { Playhead, PlayheadReport } from "../../../shared/event/playhead.ts";
import type { Time } from "../../match/referee/time.ts";

const FRESH_MS = 20_000;
/** Of two projectors it keeps to one, until that has been silent for this long. */
const SILENCE_MS = 2000;

/** What the projector last said that it shows. It is for overlays alone: it holds no result back, and releases none. */
export class LastPlayhead {
  readonly #time: Time;
  #last: { playhead: Playhead; from: string; at: number } | undefined;

  constructor(time: Time) {
    this.#time = time;
  }

  set({ from, ...playhead }: PlayheadReport): void {
    const [last, at] = [this.#last, this.#time.now()];
    if (!last || last.from === from || at - last.at >= SILENCE_MS) this.#last = { playhead, from, at };
  }

  get(): Playhead | null {
    return this.#last && this.#time.now() - this.#last.at < FRESH_MS ? this.#last.playhead : null;
  }
}
