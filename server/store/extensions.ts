import { Cache } from "./cache.ts";
import type { Database } from "./database.ts";
import type { Entrant } from "./entrants.ts";

/** The due times that single entrants were given, which are also kept in memory. */
export class ExtensionStore {
  readonly #db: Database;
  readonly #byEntrant: Cache<number, string>;

  constructor(db: Database) {
    this.#db = db;
    this.#byEntrant = new Cache(db);
    for (const { entrant, due_at } of db.all<{ entrant: number; due_at: string }>("SELECT * FROM extensions")) {
      this.#byEntrant.set(entrant, due_at);
    }
  }

  of({ id }: Entrant): string | null {
    return this.#byEntrant.get(id) ?? null;
  }

  set({ id }: Entrant, dueAt: string): void {
    this.#db.run("INSERT OR REPLACE INTO extensions VALUES (?, ?)", id, dueAt);
    this.#byEntrant.set(id, dueAt);
  }

  remove({ id }: Entrant): void {
    this.#db.run("DELETE FROM extensions WHERE entrant = ?", id);
    this.#byEntrant.delete(id);
  }
}
