import type { JournalEntry } from "../../shared/match/journal.ts";
import { joinNotes, type Note } from "../../shared/match/notes.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import { encodeReplayInSteps, REPLAY_LIMIT } from "../../shared/replay/file.ts";
import type { Steps } from "../../shared/replay/steps.ts";
import type { Database } from "./database.ts";

const PAGE_ROUNDS = 8;

/** Each match's rounds, by its number: rows while it runs, and one replay file once it is over. */
export class JournalStore {
  readonly #db: Database;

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

  /** None, once the match has been folded. */
  entries(match: number, from = 0, to = Number.MAX_SAFE_INTEGER): JournalEntry[] {
    if (from >= to) return [];
    const sql = "SELECT entry FROM journals WHERE match = ? AND round >= ? AND round < ? ORDER BY round";
    const rows = this.#db.all<{ entry: string }>(sql, match, from, to).map(({ entry }) => entry);
    return rows.map((entry) => JSON.parse(entry));
  }

  replaySize(match: number): number | undefined {
    return this.#db.value("SELECT length(file) FROM replays WHERE match = ?", match);
  }

  replay(match: number, from = 0, bytes = REPLAY_LIMIT): Uint8Array | undefined {
    const sql = "SELECT substr(file, ?, ?) AS file FROM replays WHERE match = ?";
    const [row] = this.#db.all<{ file: ArrayBuffer }>(sql, from + 1, bytes, match);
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
}
