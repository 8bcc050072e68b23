import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { FRONT_PAGE, type ListedMatch, type News } from "../../shared/event/news.ts";
import type { MatchStatus, Role } from "../../shared/event/views.ts";
import type { Steps } from "../../shared/steps.ts";
import type { Director } from "../event/director.ts";
import { inSlices } from "../net/slices.ts";
import { type SharedAnswer, SharedAnswers } from "./shared-answers.ts";
import type { NewsSource } from "./source.ts";

/** The least time between two readings. After a slow one the rest is longer, which bounds their share of the core. */
const REST_MS = 250;
const REST_FACTOR = 9;
/** The director says nothing of some changes, such as a spectator's pick. */
const QUIET_MS = 4000;

type Watched = { news: News; listeners: Set<() => void> };

/** Reads the event after it has changed: once for each role that has a page open, however many pages that is. */
export class EventNews {
  readonly #director: Director;
  readonly #addresses: () => string[];
  readonly #answers = new SharedAnswers();
  readonly #sources = new Map<Role, NewsSource>();
  readonly #watched = new Map<Role, Watched>();
  readonly #run = randomUUID().slice(0, 8);
  #changes = 0;
  /** As of the start of the latest reading. */
  #changesRead = 0;
  #isReading = false;
  #wake = () => {};

  constructor(director: Director, addresses: () => string[]) {
    this.#director = director;
    this.#addresses = addresses;
    director.on("change", () => {
      this.#changes++;
      this.#wake();
    });
  }

  /** A role always gets the same one, and so shares one room. */
  sourceFor(role: Role): NewsSource {
    const source = this.#sources.get(role) ?? {
      read: () => this.#watched.get(role)?.news ?? this.#read(role),
      watch: (listener) => this.#watch(role, listener),
    };
    this.#sources.set(role, source);
    return source;
  }

  /** `query` must give only what the public may know. There is none to share while nothing keeps it up to date. */
  share(question: string, query: () => unknown): SharedAnswer | undefined {
    return this.#isReading ? this.#answers.get(question, query) : undefined;
  }

  #watch(role: Role, listener: () => void): () => void {
    const watched = this.#watched.get(role) ?? { news: this.#read(role), listeners: new Set() };
    this.#watched.set(role, watched);
    watched.listeners.add(listener);
    if (!this.#isReading) this.#keepReading();
    return () => {
      if (watched.listeners.delete(listener) && watched.listeners.size === 0) this.#watched.delete(role);
    };
  }

  async #keepReading(): Promise<void> {
    this.#isReading = true;
    while (this.#watched.size > 0) {
      if (this.#changesRead === this.#changes) await this.#nextChange();
      const startedAt = performance.now();
      await inSlices(this.#readAll()).catch(console.error);
      const restMs = Math.max(REST_MS, REST_FACTOR * (performance.now() - startedAt));
      await new Promise((resolve) => setTimeout(resolve, Math.min(restMs, QUIET_MS)).unref());
    }
    this.#answers.clear();
    this.#isReading = false;
  }

  #nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, QUIET_MS).unref();
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }

  *#readAll(): Steps<void> {
    this.#changesRead = this.#changes;
    if (this.#watched.size > 0) yield* this.#answers.refresh();
    for (const [role, watched] of this.#watched) {
      const news = this.#read(role);
      if (!isDeepStrictEqual(news, watched.news)) {
        watched.news = news;
        for (const listener of watched.listeners) listener();
      }
      yield;
    }
  }

  /** All at once, so that no list knows of the end of a match that another has in play. */
  #read(role: Role): News {
    const { queries } = this.#director;
    const caller = { role: role === "entrant" ? "stranger" : role } as const;
    const list = (status: MatchStatus, limit?: number): ListedMatch[] =>
      queries
        .matches(caller, { status, ...(limit && { limit }) })
        .map(({ round, seedHash, pace, rulings, ...listed }) => listed);
    return {
      edition: `${this.#run}-${this.#changesRead}`,
      event: { ...queries.event(caller), addresses: this.#addresses() },
      running: list("running"),
      queued: list("queued", FRONT_PAGE + 1),
      finished: list("finished", FRONT_PAGE + 1),
      tournaments: queries.tournaments(),
      upcoming: queries.upcoming(),
      pickable: queries.pickable(),
      entrants: role === "entrant" ? queries.entrants() : [],
      stamps: this.#answers.stamps(),
    };
  }
}
