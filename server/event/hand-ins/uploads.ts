import { type EventTime, momentOf } from "../../match/referee/time.ts";

const LOOK_AGAIN_MS = 50;

/** The hand-ins that have arrived, and are neither stored nor refused yet. Whatever takes the hand-ins as of a time waits for these. */
export class Uploads {
  readonly #time: EventTime;
  readonly #open = new Set<{ at: string }>();

  constructor(time: EventTime) {
    this.#time = time;
  }

  async during<T>(work: (at: string) => Promise<T>): Promise<T> {
    const upload = { at: momentOf(this.#time) };
    this.#open.add(upload);
    try {
      return await work(upload.at);
    } finally {
      this.#open.delete(upload);
    }
  }

  hasAnyBy(moment: string): boolean {
    return [...this.#open].some(({ at }) => at <= moment);
  }

  /** Resolves once all that the server had by then are stored or refused. */
  async settledBy(moment: string): Promise<void> {
    const time = this.#time;
    while (this.hasAnyBy(moment)) await new Promise<void>((resolve) => time.at(time.now() + LOOK_AGAIN_MS, resolve));
  }
}
