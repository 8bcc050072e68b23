import { firstRating, type Rating } from "../../shared/rating/ladder.ts";
import { Cache } from "./cache.ts";
import type { Database } from "./database.ts";

/** `code` stands for the bot that played its last match. */
export type LadderPlace = Rating & { entrant: number; played: number; code?: string | undefined };

type Row = Omit<LadderPlace, "code" | "proven"> & { code: string | null; proven: string | null };

/** An entrant's skill after the match of that number, which was made `at` that time. */
export type Point = { match: number; entrant: number; at: string; skill: number };

/** A game's ratings as they were after the match that `ended` so. */
type Checkpoint = { ended: number; places: LadderPlace[] };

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
    return this.#select("game = ?", game);
  }

  get(game: string, entrant: number): LadderPlace {
    return this.#select("game = ? AND entrant = ?", game, entrant)[0] ?? firstPlace(entrant);
  }

  save(game: string, { entrant, mu, sigma, played, code, proven }: LadderPlace): void {
    const values = [game, entrant, mu, sigma, played, code ?? null, proven ? JSON.stringify(proven) : null];
    this.#db.run("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", ...values);
  }

  /** They are kept in the order of their matches, so that rating those again writes few pages. */
  savePoints(points: readonly Point[]): void {
    const rows = points.map(({ match, entrant, at, skill }) => [match, entrant, Date.parse(at), skill]);
    const sql = `INSERT OR REPLACE INTO rating_points
      SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?)`;
    this.#db.run(sql, JSON.stringify(rows));
  }

  /** For those of these matches that have been rated, by number. */
  points(entrant: number, matches: readonly number[]): Map<number, Pick<Point, "at" | "skill">> {
    const sql = "SELECT match, at, skill FROM json_each(?) CROSS JOIN rating_points ON match = value AND entrant = ?";
    const rows = this.#db.all<Record<"match" | "at" | "skill", number>>(sql, JSON.stringify(matches), entrant);
    return new Map(rows.map(({ match, at, skill }) => [match, { at: new Date(at).toISOString(), skill }]));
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

  #select(where: string, ...values: (string | number)[]): LadderPlace[] {
    return this.#db
      .all<Row>(`SELECT entrant, mu, sigma, played, code, proven FROM ratings WHERE ${where}`, ...values)
      .map(({ code, proven, ...row }) => ({
        ...row,
        code: code ?? undefined,
        proven: proven ? JSON.parse(proven) : undefined,
      }));
  }
}
