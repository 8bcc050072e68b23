import type { EventTime } from "../../match/referee/time.ts";

const LOOK_AGAIN_MS = 50;

/**
 * A hand-in on its way in. Its time is that of its arrival, and then runs only while its body is read. So a sender is
 * not charged for the server's queues, and gains nothing by opening a request early and finishing it late.
 */
export class Upload {
  readonly #time: EventTime;
  #date: number;
  #readSince: number | undefined;

  constructor(time: EventTime) {
    this.#time = time;
    this.#date = time.date();
  }

  get at(): string {
    return new Date(this.#date + this.#readMs()).toISOString();
  }

  async whileRead<T>(read: () => Promise<T>): Promise<T> {
    this.#readSince = this.#time.date();
    try {
      return await read();
    } finally {
      this.#date += this.#readMs();
      this.#readSince = undefined;
    }
  }

  #readMs(): number {
    return this.#readSince === undefined ? 0 : this.#time.date() - this.#readSince;
  }
}

/** The hand-ins that are neither stored nor refused yet. Whatever takes the hand-ins as of a time waits for these. */
export class Uploads {
  readonly #time: EventTime;
  readonly #open = new Set<Upload>();

  constructor(time: EventTime) {
    this.#time = time;
  }

  async during<T>(work: (upload: Upload) => Promise<T>): Promise<T> {
    const upload = new Upload(this.#time);
    this.#open.add(upload);
    try {
      return await work(upload);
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
