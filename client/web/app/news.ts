import type { SeatReservation } from "@colyseus/sdk";
import {
  NEWS_BEAT_MS,
  NEWS_SHAPE,
  type News,
  type NewsAdmission,
  type NewsState,
  newsOf,
} from "../../../shared/event/news.ts";
import { type ApiError, api } from "./api.ts";
import { Observable, useObservable } from "./observable.ts";
import { persistently } from "./retry.ts";
import { token } from "./token.ts";

/** Nothing listens for a moment between one page and the next. */
const LINGER_MS = 5000;
/** Several times what a shared answer costs the server. */
const ASKING_MS = 2;

/** While the server cannot be reached, `news` keeps its last value beside the `error`. */
export type Heard = { news?: News | undefined; error?: ApiError | undefined };

/** What the server tells open pages, on one socket for all who listen. A hidden tab gives its socket up. */
class NewsClient extends Observable {
  #heard: Heard & { token?: string | undefined; text?: string } = {};
  #pages = 0;
  #stay: AbortController | undefined;
  #listening = 0;
  #linger: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    document.addEventListener("visibilitychange", () => this.#adjust());
    token.watch(() => this.#adjust());
  }

  /** Never what another token was told. */
  get heard(): Heard {
    return this.#heard.token === token.value ? this.#heard : {};
  }

  /** A random wait, so that a crowd that hears the same news does not all ask at once. */
  waitMs(): number {
    return Math.random() * this.#pages * ASKING_MS;
  }

  override watch(listener: () => void): () => void {
    const stop = super.watch(listener);
    this.#listening++;
    this.#adjust();
    return () => {
      stop();
      if (--this.#listening > 0) return;
      clearTimeout(this.#linger);
      this.#linger = setTimeout(() => this.#adjust(), LINGER_MS);
    };
  }

  #adjust(): void {
    const isWanted = this.#listening > 0 && this.#heard.token === token.value;
    if (!isWanted) this.#heard = { token: token.value };
    // A tab that opens in the background should have something to show when it is first seen.
    const isDue = this.#listening > 0 && (!document.hidden || !this.#heard.news);
    if (!isWanted || !isDue) {
      this.#stay?.abort();
      this.#stay = undefined;
    }
    if (isDue && !this.#stay) this.#follow();
  }

  #follow(): void {
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    const bearer = token.value ?? "";
    const fail = (error: ApiError): never => {
      if (!signal.aborted && this.#heard.error?.message !== error.message) this.#learn({ error });
      throw error;
    };
    const hear = (state: NewsState) => signal.aborted || this.#hear(state);
    // The SDK is larger than all else that most pages need, so the first news does not wait for it.
    const sdk = import("./room.ts").catch(() => undefined);
    persistently(signal, async () => {
      const { reservation, state } = await api<NewsAdmission<SeatReservation>>("news", {
        method: "POST",
        signal,
        token: bearer,
      }).catch(fail);
      hear(state);
      const { stayInRoom } = (await sdk) ?? (await import("./room.ts"));
      await stayInRoom(reservation, { shape: NEWS_SHAPE, silenceMs: 2.5 * NEWS_BEAT_MS, signal, onState: hear });
    }).catch(() => {});
  }

  #hear({ pages, beat, ...state }: NewsState): void {
    this.#pages = pages;
    const text = JSON.stringify(state);
    if (text !== this.#heard.text || this.#heard.error) this.#learn({ news: newsOf(state), text, error: undefined });
    this.#adjust();
  }

  #learn(changes: Heard & { text?: string }): void {
    this.#heard = { ...this.#heard, ...changes };
    this.changed();
  }
}

export const newsClient = new NewsClient();

/** Renders again with each piece of news, and asks the server for nothing. */
export function useNews(): Heard {
  useObservable(token);
  useObservable(newsClient);
  return newsClient.heard;
}
