import { LRUCache } from "lru-cache";
import type { Clearance, Disclosure } from "../event/access/disclosure.ts";
import type { Director } from "../event/director.ts";
import type { MatchRecord } from "../store/matches.ts";
import type { Feed } from "./feed.ts";

/** Each match as each audience may know it. An audience gets the same `Feed` for as long as anything holds it. */
export class Feeds {
  readonly #director: Director;
  readonly #disclosure: Disclosure;
  readonly #feeds = new Map<string, WeakRef<Feed>>();
  readonly #dropped = new FinalizationRegistry<string>(
    (key) => this.#feeds.get(key)?.deref() ?? this.#feeds.delete(key),
  );
  /** Keeps the latest alive, and with them whatever their readers have worked out. */
  readonly #recent = new LRUCache<string, Feed>({ max: 16 });
  readonly #listeners = new Map<string, Set<() => void>>();

  constructor(director: Director, disclosure: Disclosure) {
    this.#director = director;
    this.#disclosure = disclosure;
    director.records.on("round", ({ id }) => this.#tell(id));
    director.on("change", () => {
      for (const id of this.#listeners.keys()) this.#tell(id);
    });
  }

  get(id: string, asked: Clearance): Feed | undefined {
    const match = this.#director.records.get(id);
    if (!match) return undefined;
    // Where all see the same rounds, they share one room.
    const clearance = match.audience === "live" ? "public" : asked;
    const key = `${id}:${clearance}`;
    let feed = this.#feeds.get(key)?.deref();
    if (!feed) {
      feed = this.#open(match, clearance);
      this.#feeds.set(key, new WeakRef(feed));
      this.#dropped.register(feed, key);
    }
    this.#recent.set(key, feed);
    return feed;
  }

  #open({ id, number, ...opened }: MatchRecord, clearance: Clearance): Feed {
    const { store, records, players } = this.#director;
    const disclosure = this.#disclosure;
    const spec = store.matches.specOf({ number });
    // An old trial may be erased while it is being watched.
    let known = records.get(id)!;
    const now = () => {
      known = records.get(id) ?? known;
      return known;
    };
    return {
      match: id,
      get spec() {
        return { ...spec, players: players.namesOf(opened.players) };
      },
      status() {
        const status = disclosure.status(now(), clearance);
        return status === "running" && disclosure.rounds(now(), clearance) === null ? "queued" : status;
      },
      rounds: () => disclosure.rounds(now(), clearance) ?? 0,
      entries: (from, to) => store.journals.entries(number, from, to),
      prepare: () => store.journals.prepare(number),
      result: () => disclosure.result(now(), clearance),
      pause: () => disclosure.pause(now(), clearance),
      watch: (listener) => this.#watch(id, listener),
    };
  }

  #watch(id: string, listener: () => void): () => void {
    const listeners = this.#listeners.get(id) ?? new Set();
    this.#listeners.set(id, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(id);
    };
  }

  #tell(id: string): void {
    for (const listener of this.#listeners.get(id) ?? []) listener();
  }
}
