import { setImmediate as breathe } from "node:timers/promises";
import pLimit from "p-limit";
import { Refusal } from "../../shared/errors.ts";

const MOST_IN_FLIGHT = 32;
/** Someone who takes longer than this to come in no longer holds up the queue. */
const PATIENCE_MS = 1000;
const LONGEST_QUEUE = 10_000;

/** Lets spectators in a few at a time, since a crowd that joined all at once would hold up every referee. */
export class JoinQueue {
  readonly #limit = pLimit(MOST_IN_FLIGHT);

  /** Resolves, in turn, to the function to call once the spectator is in. */
  async enter(): Promise<() => void> {
    if (this.#limit.activeCount + this.#limit.pendingCount >= MOST_IN_FLIGHT + LONGEST_QUEUE) {
      throw new Refusal("too-many", "Too many spectators are waiting to come in; try again soon.");
    }
    return new Promise((admit) => this.#limit(holdPlace, admit));
  }
}

async function holdPlace(admit: (done: () => void) => void): Promise<void> {
  await breathe();
  let timer: NodeJS.Timeout | undefined;
  await new Promise<void>((done) => {
    timer = setTimeout(done, PATIENCE_MS).unref();
    admit(done);
  });
  clearTimeout(timer);
}
