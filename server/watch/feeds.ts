import { LRUCache } from "lru-cache";
import type { Caller, Director } from "../event/director.ts";
import type { Feed } from "./feed.ts";

/** Each match as each audience may know it. An audience gets the same `Feed` for as long as anything holds it. */
export class Feeds {
  readonly #director: Director;
  readonly #feeds = new Map<string, WeakRef<Feed>>();
  readonly #dropped = new FinalizationRegistry<string>(
    (key) => this.#feeds.get(key)?.deref() ?? this.#feeds.delete(key),
  );
  /** Keeps the latest alive, and with them whatever their readers have worked out. */
  readonly #recent = new LRUCache<string, Feed>({ max: 16 });
  readonly #listeners = new Map<string, Set<() => void>>();

  constructor(director: Director) {
    this.#director = director;
    director.on("round", (id) => this.#tell(id));
    director.on("change", () => {
      for (const id of this.#listeners.keys()) this.#tell(id);
    });
  }

  /** All who may know the same get the same one, and so share its room and its chunks. */
  get(id: string, caller: Caller): Feed {
    const { key, spec: readSpec, players, ...journal } = this.#director.queries.journal(caller, id);
    let feed = this.#feeds.get(key)?.deref();
    if (!feed) {
      const spec = readSpec();
      feed = {
        ...journal,
        match: id,
        get spec() {
          return { ...spec, players: players() };
        },
        watch: (listener) => this.#watch(id, listener),
      };
      this.#feeds.set(key, new WeakRef(feed));
      this.#dropped.register(feed, key);
    }
    this.#recent.set(key, feed);
    return feed;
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
