import { LRUCache } from "lru-cache";
import type { JournalEntry } from "../../shared/match/journal.ts";
import { joinNotes, type Note } from "../../shared/match/notes.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import { decodeReplayInSteps, encodeReplayInSteps } from "../../shared/replay/file.ts";
import { atOnce, type Steps } from "../../shared/replay/steps.ts";
import type { Database } from "./database.ts";

const PAGE_ROUNDS = 8;
const CACHE_CHARACTERS = 64 * 2 ** 20;

/** Each match's rounds, by its number: rows while it runs, and one replay file once it is over. */
export class JournalStore {
  readonly #db: Database;
  /** Entries as JSON, which takes a fraction of the memory. */
  readonly #unpacked = new LRUCache<number, string[]>({
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: (entries) =>
      Math.min(
        CACHE_CHARACTERS,
        entries.reduce((sum, { length }) => sum + length, 1),
      ),
  });

  constructor(db: Database) {
    this.#db = db;
  }

  append(match: number, entry: JournalEntry, notes: readonly Note[]): void {
    const insert = () =>
      this.#db.run("INSERT INTO journals VALUES (?, ?, ?)", match, entry.round, JSON.stringify(entry));
    if (notes.length === 0) return void insert();
    this.#db.transaction(() => {
      insert();
      this.addNotes(match, notes);
    });
  }

  addNotes(match: number, notes: readonly Note[]): void {
    for (const note of notes) {
      const key = [match, note.round, note.seat];
      const saved = this.#db.value<string>("SELECT note FROM notes WHERE match = ? AND round = ? AND seat = ?", ...key);
      const whole = saved ? joinNotes(JSON.parse(saved), note) : note;
      this.#db.run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)", ...key, JSON.stringify(whole));
    }
  }

  notes(match: number, seats: readonly number[], from: number, to: number): Note[] {
    const sql = `SELECT note FROM notes WHERE match = ? AND round >= ? AND round < ?
      AND seat IN (SELECT value FROM json_each(?)) ORDER BY round, seat`;
    return this.#db
      .all<{ note: string }>(sql, match, from, to, JSON.stringify(seats))
      .map(({ note }) => JSON.parse(note));
  }

  /** Of a match that is not over. */
  length(match: number): number {
    return (this.#db.value<number | null>("SELECT max(round) FROM journals WHERE match = ?", match) ?? -1) + 1;
  }

  entries(match: number, from = 0, to = Number.MAX_SAFE_INTEGER): JournalEntry[] {
    if (from >= to) return [];
    const sql = "SELECT entry FROM journals WHERE match = ? AND round >= ? AND round < ? ORDER BY round";
    const rows = this.#db.all<{ entry: string }>(sql, match, from, to).map(({ entry }) => entry);
    return (rows.length > 0 ? rows : this.#unpack(match).slice(from, to)).map((entry) => JSON.parse(entry));
  }

  replay(match: number): Uint8Array | undefined {
    const [row] = this.#db.all<{ file: ArrayBuffer }>("SELECT file FROM replays WHERE match = ?", match);
    return row && new Uint8Array(row.file);
  }

  *encode(match: number, spec: MatchSpec, result: MatchResult): Steps<Uint8Array> {
    const journal: JournalEntry[] = [];
    for (let from = 0; from < result.rounds; from += PAGE_ROUNDS) {
      journal.push(...this.entries(match, from, from + PAGE_ROUNDS));
      yield;
    }
    return yield* encodeReplayInSteps({ spec, journal, result });
  }

  fold(match: number, replay: Uint8Array): void {
    this.#db.transaction(() => {
      this.#db.run("INSERT OR REPLACE INTO replays VALUES (?, ?)", match, Buffer.from(replay));
      this.#db.run("DELETE FROM journals WHERE match = ?", match);
    });
  }

  /** A long match takes a second to unpack, which must not hold up the referees. */
  *prepare(match: number): Steps<void> {
    const replay = this.#unpacked.get(match) ? undefined : this.replay(match);
    if (!replay) return;
    const entries: string[] = [];
    for (const entry of (yield* decodeReplayInSteps(replay)).journal) {
      entries.push(JSON.stringify(entry));
      yield;
    }
    this.#unpacked.set(match, entries);
  }

  #unpack(match: number): string[] {
    atOnce(this.prepare(match));
    return this.#unpacked.get(match) ?? [];
  }
}
