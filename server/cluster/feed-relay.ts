import type { JournalEntry } from "../../shared/match/journal.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import type { Feed } from "../watch/feed.ts";
import type { FeedPage, FeedStatus, ToWorker } from "./protocol.ts";
import type { Rpc } from "./rpc.ts";

const PAGE_ROUNDS = 20;

let lastId = 0;

/** Copies a feed to one worker. A page waits for the one before, so a slow worker costs `serve` no memory. */
export class FeedSender {
  readonly id = ++lastId;
  /** Resolves once the worker has all that could be known at the start. */
  readonly caughtUp: Promise<void>;
  readonly close: () => void;
  readonly #feed: Feed;
  readonly #rpc: Rpc<ToWorker>;
  #sentRounds = 0;
  #sentStatus = "";
  #isSending = false;

  constructor(feed: Feed, rpc: Rpc<ToWorker>) {
    this.#feed = feed;
    this.#rpc = rpc;
    rpc.tell("openFeed", this.id, feed.match, feed.spec);
    this.caughtUp = this.#send();
    this.close = feed.watch(() => this.#send());
  }

  async #send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      const feed = this.#feed;
      while (feed.rounds() > this.#sentRounds || JSON.stringify(this.#feedStatus()) !== this.#sentStatus) {
        await this.#rpc.ask("extendFeed", this.id, await this.#nextPage());
      }
    } catch (error) {
      if (this.#rpc.isOpen) console.error(error);
    }
    this.#isSending = false;
  }

  async #nextPage(): Promise<FeedPage> {
    const rounds = this.#feed.rounds();
    const to = Math.min(rounds, this.#sentRounds + PAGE_ROUNDS);
    const feedStatus = this.#feedStatus();
    const entries = await this.#feed.entries(this.#sentRounds, to);
    this.#sentRounds = to;
    if (to < rounds) return { entries };
    this.#sentStatus = JSON.stringify(feedStatus);
    return { entries, feedStatus };
  }

  #feedStatus(): FeedStatus {
    return { status: this.#feed.status(), pause: this.#feed.pause(), result: this.#feed.result() };
  }
}

/** A worker's copy. It holds no round that its audience may not know, as none is sent. */
export class RelayedFeed implements Feed {
  readonly match: string;
  readonly spec: MatchSpec;
  readonly #entries: JournalEntry[] = [];
  readonly #listeners = new Set<() => void>();
  readonly #onUnwatched: () => void;
  #feedStatus: FeedStatus = { status: "queued", pause: null, result: null };

  constructor(match: string, spec: MatchSpec, onUnwatched: () => void) {
    this.match = match;
    this.spec = spec;
    this.#onUnwatched = onUnwatched;
  }

  extend({ entries, feedStatus = this.#feedStatus }: FeedPage): void {
    this.#entries.push(...entries);
    this.#feedStatus = feedStatus;
    for (const listener of this.#listeners) listener();
  }

  status = () => this.#feedStatus.status;
  pause = () => this.#feedStatus.pause;
  result = () => this.#feedStatus.result;
  rounds = () => this.#entries.length;
  entries = async (from: number, to: number) => this.#entries.slice(from, to);

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => {
      if (this.#listeners.delete(listener) && this.#listeners.size === 0) this.#onUnwatched();
    };
  }
}
