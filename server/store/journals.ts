import type { JournalEntry } from "../../shared/match/journal.ts";
import { type FailedTurn, joinNotes, type Note } from "../../shared/match/notes.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import { encodeReplayInSteps, REPLAY_LIMIT } from "../../shared/replay/file.ts";
import type { Steps } from "../../shared/steps.ts";
import type { Database } from "./database.ts";
import type { JournalRow, JournalTail } from "./journal-tail.ts";
import { packNote, unpackNote } from "./packed-notes.ts";

const PAGE_ROUNDS = 8;
const PAGE_NOTES = 50;

type NoteRow = { round: number; seat: number; note: string };

/** The rounds from `from` up to, and not including, `to`, and whether the notes of pieces are wanted. */
export type NoteRange = { from: number; to: number; pieces: boolean };

/** Each match's rounds, by its number: rows while it runs, and one replay file once it is over. */
export class JournalStore {
  readonly #db: Database;
  readonly #tail: JournalTail;
  #isSettling = false;

  constructor(db: Database, tail: JournalTail) {
    this.#db = db;
    this.#tail = tail;
    this.#recover();
    // So the database never has a result, or anything else, without the rounds that came before it.
    db.on("settle", () => this.#settle());
  }

  append(match: number, entry: JournalEntry, notes: readonly Note[]): void {
    const row = { match, round: entry.round, entry: JSON.stringify(entry) };
    if (notes.length === 0 && this.#tail.add(row)) return;
    if (notes.length === 0) this.#insert(row);
    else {
      this.#db.transaction(() => {
        this.#insert(row);
        this.addNotes(match, notes);
      });
    }
    this.#db.afterCommit(() => this.#tail.open());
  }

  addNotes(match: number, notes: readonly Note[]): void {
    for (const note of notes) {
      const key = [match, note.round, note.seat];
      const saved = this.#db.value<string>("SELECT note FROM notes WHERE match = ? AND round = ? AND seat = ?", ...key);
      const whole = saved ? joinNotes(unpackNote(saved), note) : note;
      this.#db.run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)", ...key, packNote(whole));
    }
  }

  *notes(match: number, seats: readonly number[], { from, to, pieces }: NoteRange): Generator<Note> {
    const sql = `SELECT round, seat, note FROM notes WHERE match = ? AND (round, seat) > (?, ?) AND round < ?
      AND seat IN (SELECT value FROM json_each(?)) ORDER BY round, seat LIMIT ${PAGE_NOTES}`;
    for (let last = { round: from, seat: -1 }; seats.length > 0; ) {
      const page = this.#db.all<NoteRow>(sql, match, last.round, last.seat, to, JSON.stringify(seats));
      for (const { note } of page) yield unpackNote(note, pieces);
      if (page.length < PAGE_NOTES) return;
      last = page.at(-1)!;
    }
  }

  failedTurns(match: number, seats: readonly number[], from: number): FailedTurn[] {
    const sql = `SELECT round, seat FROM notes WHERE match = ? AND round >= ? AND seat IN (SELECT value FROM json_each(?))
      AND coalesce(note -> 'error', note -> 'failed') IS NOT NULL ORDER BY round, seat`;
    return seats.length > 0 ? this.#db.all<FailedTurn>(sql, match, from, JSON.stringify(seats)) : [];
  }

  /** Of a match that is not over. */
  length(match: number): number {
    const sql = "SELECT max(round) FROM journals WHERE match = ?";
    const last = this.#tail.rows.findLast((row) => row.match === match)?.round;
    return (last ?? this.#db.value<number | null>(sql, match) ?? -1) + 1;
  }

  /** None, once the match has been folded. */
  entries(match: number, from = 0, to = Number.MAX_SAFE_INTEGER): JournalEntry[] {
    if (from >= to) return [];
    const sql = "SELECT entry FROM journals WHERE match = ? AND round >= ? AND round < ? ORDER BY round";
    const latest = this.#tail.rows.filter((row) => row.match === match && row.round >= from && row.round < to);
    const rows = [...this.#db.all<{ entry: string }>(sql, match, from, to), ...latest];
    return rows.map(({ entry }) => JSON.parse(entry));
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

  #insert({ match, round, entry }: JournalRow): void {
    this.#db.run("INSERT INTO journals VALUES (?, ?, ?)", match, round, entry);
  }

  #settle(): void {
    const { rows } = this.#tail;
    this.#tail.close();
    if (rows.length === 0 || this.#isSettling) return;
    this.#isSettling = true;
    try {
      // One statement, as a call for each row would cost more than SQLite's own work.
      const sql = "INSERT OR IGNORE INTO journals SELECT value ->> 0, value ->> 1, value -> 2 FROM json_each(?)";
      this.#db.run(sql, `[${rows.map(({ match, round, entry }) => `[${match},${round},${entry}]`)}]`);
      this.#tail.clear();
    } finally {
      this.#isSettling = false;
    }
  }

  /** The database may have these rounds already. After a power cut or a restore, it may lack those before them. */
  #recover(): void {
    const rows = this.#tail.rows.splice(0);
    if (rows.length === 0) return;
    const sql = "SELECT status = 'running' FROM matches WHERE number = ?";
    this.#db.transaction(() => {
      for (const row of rows) {
        if (this.#db.value(sql, row.match) && row.round === this.length(row.match)) this.#insert(row);
      }
    });
    this.#tail.clear();
  }
}
