import type { Playhead } from "../../shared/event/playhead.ts";
import type { Time } from "../match/referee/time.ts";

const FRESH_MS = 20_000;

/** What the projector last said that it shows. It is for overlays alone: it holds no result back, and releases none. */
export class LastPlayhead {
  readonly #time: Time;
  #last: { playhead: Playhead; at: number } | undefined;

  constructor(time: Time) {
    this.#time = time;
  }

  set(playhead: Playhead): void {
    this.#last = { playhead, at: this.#time.now() };
  }

  get(): Playhead | null {
    return this.#last && this.#time.now() - this.#last.at < FRESH_MS ? this.#last.playhead : null;
  }
}
