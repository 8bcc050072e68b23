import type { z } from "zod";
import type { NewTournamentRequest, Terms } from "../../shared/event/requests.ts";
import type { settingsSchema } from "../../shared/tournament/spec.ts";
import { Cache } from "./cache.ts";
import type { Database } from "./database.ts";

/** All of a tournament but who plays in it. What the request left to the event is filled in. */
export type Recipe = Pick<NewTournamentRequest, "game" | "seeding" | "top"> & {
  name: string;
  settings: z.output<typeof settingsSchema>;
  seed: string;
  terms: Terms;
  waitForGo: boolean;
  oneByOne: boolean;
};

export type UpcomingRecord = Recipe & {
  id: string;
  startAt: string;
  /** Those whom the organiser chose: house bots by name, and entrants by id, which outlasts a rename. */
  chosen: (string | number)[] | undefined;
};

/** The tournaments that are set to start at a time, which are also kept in memory. */
export class UpcomingStore {
  readonly #db: Database;
  readonly #byId: Cache<string, UpcomingRecord>;

  constructor(db: Database) {
    this.#db = db;
    this.#byId = new Cache(db);
    for (const { id, record } of db.all<{ id: string; record: string }>("SELECT * FROM upcoming_tournaments")) {
      this.#byId.set(id, JSON.parse(record));
    }
  }

  /** Soonest first. */
  list(): UpcomingRecord[] {
    return [...this.#byId.values()].sort((a, b) => Date.parse(a.startAt) - Date.parse(b.startAt));
  }

  get(id: string): UpcomingRecord | undefined {
    return this.#byId.get(id);
  }

  save(record: UpcomingRecord): void {
    this.#db.run("INSERT OR REPLACE INTO upcoming_tournaments VALUES (?, ?)", record.id, JSON.stringify(record));
    this.#byId.set(record.id, record);
  }

  remove(id: string): void {
    this.#db.run("DELETE FROM upcoming_tournaments WHERE id = ?", id);
    this.#byId.delete(id);
  }
}
