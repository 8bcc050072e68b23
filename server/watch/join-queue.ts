import { setImmediate as breathe } from "node:timers/promises";
import { Refusal } from "../../shared/errors.ts";

const MOST_IN_FLIGHT = 32;
/** Someone who takes longer than this to come in no longer holds up the queue. */
const PATIENCE_MS = 1000;
const LONGEST_QUEUE = 10_000;

/** Lets spectators in a few at a time, since a crowd that joined all at once would hold up every referee. */
export class JoinQueue {
  readonly #queue: (() => void)[] = [];
  #inFlight = 0;

  /** Resolves, in turn, to the function to call once the spectator is in. */
  async enter(): Promise<() => void> {
    if (this.#queue.length >= LONGEST_QUEUE) {
      throw new Refusal("too-many", "Too many spectators are waiting to come in; try again soon.");
    }
    if (this.#inFlight < MOST_IN_FLIGHT) this.#inFlight++;
    else await new Promise<void>((resolve) => this.#queue.push(resolve));
    await breathe();
    let inside = false;
    const done = () => {
      if (inside) return;
      inside = true;
      clearTimeout(timer);
      const next = this.#queue.shift();
      if (next) next();
      else this.#inFlight--;
    };
    const timer = setTimeout(done, PATIENCE_MS).unref();
    return done;
  }
}
