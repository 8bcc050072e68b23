import { nameKey } from "../../shared/names.ts";
import type { Database } from "./database.ts";

export type MapRecord = { id: string; game: string; name: string; public: boolean; at: string };

/** The maps that the organiser has added. A text is read only when it is asked for, as it may be large. */
export class MapStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** By game, and then by name. */
  list(): MapRecord[] {
    return this.#select("ORDER BY game, name_key");
  }

  get(id: string): MapRecord | undefined {
    return this.#select("WHERE id = ?", id)[0];
  }

  named(game: string, name: string): MapRecord | undefined {
    return this.#select("WHERE game = ? AND name_key = ?", game, nameKey(name))[0];
  }

  textOf({ id }: MapRecord): string {
    return JSON.parse(this.#db.value("SELECT text FROM maps WHERE id = ?", id)!);
  }

  save(map: MapRecord, text: string): void {
    const { id, game, name, at } = map;
    const row = [id, game, name, nameKey(name), +map.public, at, JSON.stringify(text)];
    this.#db.run("INSERT OR REPLACE INTO maps VALUES (?, ?, ?, ?, ?, ?, ?)", ...row);
  }

  remove({ id }: MapRecord): void {
    this.#db.run("DELETE FROM maps WHERE id = ?", id);
  }

  #select(clause: string, ...values: string[]): MapRecord[] {
    return this.#db
      .all<MapRecord>(`SELECT id, game, name, public, at FROM maps ${clause}`, ...values)
      .map((row) => ({ ...row, public: Boolean(row.public) }));
  }
}
