import { hashOf } from "../../shared/hash.ts";
import { Cache } from "./cache.ts";
import type { Database } from "./database.ts";

/** A browser that has made a pick. `address` is where its first came from. */
export type Picker = { id: number; keyHash: string; nickname: string; address: string };

/** By seat: the pickers who have picked it. */
export type Backers = (Set<Picker> | undefined)[];

type Row = { picker: number; tournament: string; fixture: string; seat: number };

/** Pickers and their picks, which are also kept in memory. */
export class PickStore {
  /** Goes up whenever pickers are erased, which is all that can change the picks on a match that has begun. */
  erasures = 0;
  readonly #db: Database;
  /** By the hash of its key. */
  readonly #pickers: Cache<string, Picker>;
  /** By tournament, and then by fixture. */
  readonly #backers = new Map<string, Map<string, Backers>>();

  constructor(db: Database) {
    this.#db = db;
    this.#pickers = new Cache(db);
    const pickers = db.all<Picker>("SELECT id, key_hash AS keyHash, nickname, address FROM pickers");
    for (const picker of pickers) this.#pickers.set(picker.keyHash, picker);
    const byId = new Map(pickers.map((picker) => [picker.id, picker]));
    for (const { picker, tournament, fixture, seat } of db.all<Row>("SELECT * FROM picks")) {
      this.#keep(byId.get(picker)!, tournament, fixture, seat);
    }
  }

  pickers(): Picker[] {
    return [...this.#pickers.values()];
  }

  withKey(key: string): Picker | undefined {
    return this.#pickers.get(hashOf(key));
  }

  add(key: string, nickname: string, address: string): Picker {
    const keyHash = hashOf(key);
    const sql = "INSERT INTO pickers (key_hash, nickname, address) VALUES (?, ?, ?)";
    const picker = { id: this.#db.run(sql, keyHash, nickname, address), keyHash, nickname, address };
    this.#pickers.set(keyHash, picker);
    return picker;
  }

  /** With all their picks. */
  erase(picker: Picker): void {
    for (const { tournament, fixture } of this.#db.all<Row>("SELECT * FROM picks WHERE picker = ?", picker.id)) {
      this.#db.afterCommit(() => this.#keep(picker, tournament, fixture, null));
    }
    this.#db.run("DELETE FROM picks WHERE picker = ?", picker.id);
    this.#db.run("DELETE FROM pickers WHERE id = ?", picker.id);
    this.#pickers.delete(picker.keyHash);
    this.#db.afterCommit(() => this.erasures++);
  }

  /** A `seat` of `null` takes the pick back. */
  set(picker: Picker, tournament: string, fixture: string, seat: number | null): void {
    const where = [picker.id, tournament, fixture];
    if (seat === null) this.#db.run("DELETE FROM picks WHERE picker = ? AND tournament = ? AND fixture = ?", ...where);
    else this.#db.run("INSERT OR REPLACE INTO picks VALUES (?, ?, ?, ?)", ...where, seat);
    this.#db.afterCommit(() => this.#keep(picker, tournament, fixture, seat));
  }

  /** One picker's seats, by fixture. */
  of({ id }: Picker, tournament: string): Map<string, number> {
    const rows = this.#db.all<Row>(
      "SELECT fixture, seat FROM picks WHERE picker = ? AND tournament = ?",
      id,
      tournament,
    );
    return new Map(rows.map(({ fixture, seat }) => [fixture, seat]));
  }

  /** By fixture, for those that anyone has picked. */
  backers(tournament: string): ReadonlyMap<string, Backers> {
    return this.#backers.get(tournament) ?? new Map();
  }

  #keep(picker: Picker, tournament: string, fixture: string, seat: number | null): void {
    const fixtures = this.#backers.get(tournament) ?? new Map<string, Backers>();
    const backers = fixtures.get(fixture) ?? [];
    for (const pickers of backers) pickers?.delete(picker);
    if (seat !== null) backers[seat] = (backers[seat] ?? new Set<Picker>()).add(picker);
    if (backers.some((pickers) => pickers?.size)) fixtures.set(fixture, backers);
    else fixtures.delete(fixture);
    this.#backers.set(tournament, fixtures);
  }
}
