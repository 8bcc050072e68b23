import type { LanguageName } from "../../shared/code/languages.ts";
import type { FilesJson } from "../../shared/code/wire.ts";
import type { GradedMatchView } from "../../shared/event/gradings.ts";
import type { Candidate, GradedMatch } from "../../shared/grading/marks.ts";
import type { GradingPlan } from "../../shared/grading/plan.ts";
import type { Database } from "./database.ts";

/** An entrant, with the hand-in that is graded. `jail` is its language, if it runs there. */
export type GradingRow = Omit<Candidate, "name" | "timed" | "outdated"> & {
  entrant: number;
  submission?: number | undefined;
  jail?: LanguageName | undefined;
};

export type GradingRecord = {
  id: string;
  createdAt: string;
  plan: Omit<GradingPlan, "maps">;
  rows: GradingRow[];
  isOfEveryone: boolean;
  /** The languages of the benchmarks that run in the jail. */
  jailedBenchmarks: LanguageName[];
};

/** What is large, and needed only for play. A benchmark is a house bot, or has files. */
type GradingInputs = {
  maps: GradingPlan["maps"];
  benchmarks: { name: string; files?: FilesJson; jail?: LanguageName | undefined }[];
};

type GradingStatus = "running" | "finished";

export type StoredGrading = GradingRecord & { status: GradingStatus };

/** So many replays are erased in one step, as each may be large. */
const ERASED_AT_ONCE = 20;

export class GradingStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Oldest first. */
  ids(status?: GradingStatus): string[] {
    const sql = "SELECT id FROM gradings WHERE status = coalesce(?, status) ORDER BY number";
    return this.#db.all<{ id: string }>(sql, status ?? null).map(({ id }) => id);
  }

  get(id: string): StoredGrading | undefined {
    const sql = "SELECT status, record FROM gradings WHERE id = ?";
    const [row] = this.#db.all<{ status: GradingStatus; record: string }>(sql, id);
    return row && { ...JSON.parse(row.record), status: row.status };
  }

  inputsOf(id: string): GradingInputs {
    return JSON.parse(this.#db.value("SELECT inputs FROM gradings WHERE id = ?", id)!);
  }

  add(record: GradingRecord, inputs: GradingInputs): void {
    const sql = "INSERT INTO gradings (id, status, record, inputs) VALUES (?, 'running', ?, ?)";
    this.#db.run(sql, record.id, JSON.stringify(record), JSON.stringify(inputs));
  }

  finish(id: string): void {
    this.#db.run("UPDATE gradings SET status = 'finished' WHERE id = ?", id);
  }

  erase(id: string): void {
    this.#db.run("UPDATE graded_matches SET grading = NULL WHERE grading = ?", id);
    this.#db.run("DELETE FROM gradings WHERE id = ?", id);
  }

  /** Has it run again with these rows, of which those at `redone` lose their matches. */
  reopen(id: string, rows: readonly GradingRow[], redone: readonly number[]): void {
    const theirs = "grading = ? AND row IN (SELECT value FROM json_each(?))";
    this.#db.run(`UPDATE graded_matches SET grading = NULL WHERE ${theirs}`, id, JSON.stringify(redone));
    const sql = "UPDATE gradings SET status = 'running', record = json_set(record, '$.rows', json(?)) WHERE id = ?";
    this.#db.run(sql, JSON.stringify(rows), id);
  }

  addMatch(id: string, row: number, match: GradedMatch, replay: Uint8Array | undefined): void {
    this.#db.transaction(() => {
      const sql = "INSERT INTO graded_matches (grading, row, record) VALUES (?, ?, ?)";
      const number = this.#db.run(sql, id, row, JSON.stringify(match));
      if (replay) this.#db.run("INSERT INTO graded_replays VALUES (?, ?)", number, Buffer.from(replay));
    });
  }

  countPlayed(id: string): number {
    return this.#db.value("SELECT count(*) FROM graded_matches WHERE grading = ?", id)!;
  }

  /** Those with a match that could not be played. */
  incompleteRows(id: string): number[] {
    const sql = "SELECT DISTINCT row FROM graded_matches WHERE grading = ? AND record ->> 'outcome' = 'unplayed'";
    return this.#db.all<{ row: number }>(sql, id).map(({ row }) => row);
  }

  matchesOf(id: string, row: number): GradedMatchView[] {
    const sql = `SELECT json_group_array(json_set(record, '$.id', number)) FROM graded_matches
      WHERE grading = ? AND row = ?`;
    return JSON.parse(this.#db.value(sql, id, row)!);
  }

  replayOf(id: string, match: number): Buffer | undefined {
    const sql = "SELECT file FROM graded_replays JOIN graded_matches ON number = match WHERE grading = ? AND match = ?";
    const [row] = this.#db.all<{ file: ArrayBuffer }>(sql, id, match);
    return row && Buffer.from(row.file);
  }

  /** Takes one step in freeing the room of the matches that no grading has any more. */
  eraseSome(): void {
    const sql = "SELECT number FROM graded_matches WHERE grading IS NULL LIMIT ?";
    const some = this.#db.all<{ number: number }>(sql, ERASED_AT_ONCE);
    if (some.length === 0) return;
    this.#db.transaction(() => {
      for (const { number } of some) {
        this.#db.run("DELETE FROM graded_replays WHERE match = ?", number);
        this.#db.run("DELETE FROM graded_matches WHERE number = ?", number);
      }
    });
  }
}
