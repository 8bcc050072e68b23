import type { ApiError } from "./api.ts";
import type { Heard } from "./news.ts";
import { Observable } from "./observable.ts";
import { sleep } from "./sleep.ts";

/** With a `stamp`, the news says whether the data still holds. Without one, any change may have outdated it. */
export type Answer<T> = { data: T; stamp?: string | null };

/** `waitMs` is how long to let others go first, who have heard the same news. */
type Teller = { heard: Heard; waitMs(): number };

/** Keeps one answer of the server up to date, with one request at a time and none that the news shows to be needless. */
export class Refetcher<T> extends Observable {
  answer: Answer<T> | undefined;
  error: ApiError | undefined;
  readonly #load: () => Promise<Answer<T>>;
  readonly #teller: Teller;
  readonly #restMs: number;
  /** Of the news when it last asked. */
  #edition: string | undefined;
  #isDue = false;
  #hasNews = false;
  #isBusy = false;
  #isStopped = false;

  /** `restMs` is the least time between two fetches, however busy the server is. */
  constructor(load: () => Promise<Answer<T>>, teller: Teller, restMs = 250) {
    super();
    this.#load = load;
    this.#teller = teller;
    this.#restMs = restMs;
  }

  /** Whatever the news says. */
  fetch(): void {
    this.#isDue = true;
    this.#work();
  }

  hearNews(): void {
    this.#hasNews = true;
    this.#work();
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #work(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isDue || (this.#hasNews && this.#isOutdated())) {
      if (!this.#isDue) await sleep(this.#teller.waitMs());
      if (this.#isStopped) return;
      await this.#ask();
      await sleep(this.#restMs);
    }
    this.#isBusy = false;
  }

  async #ask(): Promise<void> {
    this.#isDue = this.#hasNews = false;
    this.#edition = this.#teller.heard.news?.edition;
    try {
      this.answer = await this.#load();
      this.error = undefined;
    } catch (error) {
      this.error = error as ApiError;
    }
    this.changed();
  }

  #isOutdated(): boolean {
    const { news, error } = this.#teller.heard;
    // It too must find out that the server is away, and that it is back.
    if (!news || error) return error !== undefined && !this.error;
    if (this.error) return !this.error.isFinal || news.edition !== this.#edition;
    const stamp = this.answer?.stamp;
    return stamp ? !news.stamps.includes(stamp) : news.edition !== this.#edition;
  }
}
