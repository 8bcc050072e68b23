import { firstRating, type Rating } from "../../shared/tournament/ladder.ts";
import { Cache } from "./cache.ts";
import type { Database } from "./database.ts";

export type LadderPlace = Rating & { entrant: number; played: number };

/** A game's ratings as they were after the match that `ended` so. */
export type Checkpoint = { ended: number; places: LadderPlace[] };

export const firstPlace = (entrant: number): LadderPlace => ({ ...firstRating(), entrant, played: 0 });

export class RatingStore {
  readonly #db: Database;
  readonly #stale: Cache<string, true>;

  constructor(db: Database) {
    this.#db = db;
    this.#stale = new Cache(db);
    for (const { game } of db.all<{ game: string }>("SELECT game FROM stale_ratings")) this.#stale.set(game, true);
  }

  list(game: string): LadderPlace[] {
    return this.#db.all("SELECT entrant, mu, sigma, played FROM ratings WHERE game = ?", game);
  }

  get(game: string, entrant: number): LadderPlace {
    const sql = "SELECT entrant, mu, sigma, played FROM ratings WHERE game = ? AND entrant = ?";
    return this.#db.all<LadderPlace>(sql, game, entrant)[0] ?? firstPlace(entrant);
  }

  save(game: string, { entrant, mu, sigma, played }: LadderPlace): void {
    this.#db.run("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)", game, entrant, mu, sigma, played);
  }

  /** The games whose ratings do not yet follow a ruling. */
  stale(): string[] {
    return [...this.#stale.keys()];
  }

  /** The match that `ended` so counts differently now. */
  outdate(game: string, ended: number): void {
    this.#db.run("DELETE FROM rating_checkpoints WHERE game = ? AND ended >= ?", game, ended);
    this.#db.run("INSERT OR IGNORE INTO stale_ratings VALUES (?)", game);
    this.#stale.set(game, true);
  }

  /** Takes the place of all the game's ratings, which are then no longer stale. */
  renew(game: string, places: readonly LadderPlace[]): void {
    this.#db.transaction(() => {
      for (const table of ["ratings", "stale_ratings"]) this.#db.run(`DELETE FROM ${table} WHERE game = ?`, game);
      for (const place of places) this.save(game, place);
      this.#stale.delete(game);
    });
  }

  /** 0 while there is none. */
  lastCheckpointAt(game: string): number {
    return this.#db.value<number | null>("SELECT max(ended) FROM rating_checkpoints WHERE game = ?", game) ?? 0;
  }

  lastCheckpoint(game: string): Checkpoint {
    const ended = this.lastCheckpointAt(game);
    const sql = "SELECT places FROM rating_checkpoints WHERE game = ? AND ended = ?";
    return { ended, places: JSON.parse(this.#db.value<string>(sql, game, ended) ?? "[]") };
  }

  addCheckpoint(game: string, { ended, places }: Checkpoint): void {
    this.#db.run("INSERT INTO rating_checkpoints VALUES (?, ?, ?)", game, ended, JSON.stringify(places));
  }
}
