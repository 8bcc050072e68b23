import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type BotCode, sizeOf } from "../../shared/code/bot-code.ts";
import type { LanguageName } from "../../shared/code/languages.ts";
import { CODE_LIMIT } from "../../shared/code/limits.ts";
import type { SubmissionView } from "../../shared/event/views.ts";
import { atOnce } from "../../shared/steps.ts";
import type { HashedFile } from "../hashing.ts";
import { inSlices } from "../net/slices.ts";
import { Cache } from "./cache.ts";
import { ContentStore } from "./contents.ts";
import type { Database } from "./database.ts";
import type { Entrant } from "./entrants.ts";

/** A trial has no version. */
export type NewSubmission = Pick<BotCode, "language" | "entry"> & {
  entrant: Entrant;
  game: string;
  version: number | null;
  /** When the server had the upload. */
  at: string;
  files: readonly HashedFile[];
  /** It runs for ever in the way in which it was accepted. */
  isJailed: boolean;
};

export type Version = SubmissionView & { id: number };

type FileRow = { path: string; hash: string; size: number };

const VERSIONS =
  "SELECT id, version, at, language, bytes FROM submissions WHERE entrant = ? AND game = ? AND version > 0";

/** What entrants have handed in: their versions, and the code of their latest trials. */
export class SubmissionStore {
  readonly #db: Database;
  readonly #contents: ContentStore;
  /** So that a bot's matches share one copy of its files. */
  readonly #recent = new LRUCache<number, BotCode>({ max: 1000, maxSize: 8 * CODE_LIMIT });
  /** One hand-in must not erase contents that another has found to be there. */
  readonly #inTurn = pLimit(1);
  readonly #jailed: Cache<number, LanguageName>;

  constructor(db: Database) {
    this.#db = db;
    this.#contents = new ContentStore(db);
    this.#jailed = new Cache(db);
    const jailed = db.all<{ id: number; language: LanguageName }>("SELECT id, language FROM submissions WHERE jailed");
    for (const { id, language } of jailed) this.#jailed.set(id, language);
  }

  /**
   * Writes the contents a little at a time, and then calls `commit`, which is to `add` them.
   * If either fails, none of them stay.
   */
  withContents<T>(files: readonly HashedFile[], commit: () => T): Promise<T> {
    return this.#inTurn(async () => {
      try {
        await inSlices(this.#contents.write(files));
        return commit();
      } catch (error) {
        this.#contents.eraseUnlisted(files.map(({ hash }) => hash));
        throw error;
      }
    });
  }

  /** Returns the submission's id. */
  add({ entrant, game, version, at, language, entry, files, isJailed }: NewSubmission): number {
    const total = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    const id = this.#db.run(
      "INSERT INTO submissions (entrant, game, version, at, language, entry, bytes, jailed) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      ...[entrant.id, game, version, at, language, entry, total, +isJailed],
    );
    if (isJailed) this.#jailed.set(id, language);
    this.#db.run(
      "INSERT INTO submission_files SELECT ?, key, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)",
      ...[id, JSON.stringify(files.map(({ path, hash, bytes }) => [path, hash, bytes.length]))],
    );
    return id;
  }

  /** Erases the code of the entrant's trials, but for these submissions. */
  eraseDrafts(entrant: Entrant, kept: readonly number[]): void {
    const sql = "SELECT id FROM submissions WHERE entrant = ? AND version IS NULL";
    for (const { id } of this.#db.all<{ id: number }>(sql, entrant.id)) {
      if (kept.includes(id)) continue;
      const hashes = this.#rowsOf(id).map(({ hash }) => hash);
      this.#db.run("DELETE FROM submission_files WHERE submission = ?", id);
      this.#db.run("DELETE FROM submissions WHERE id = ?", id);
      this.#contents.eraseUnlisted(hashes);
      this.#recent.delete(id);
      this.#jailed.delete(id);
    }
  }

  /** Newest first. */
  versions(entrant: Entrant, game: string): Version[] {
    return this.#db.all(`${VERSIONS} ORDER BY version DESC`, entrant.id, game);
  }

  /** The newest, or the newest that was handed in `by` a time. */
  lastVersion(entrant: Entrant, game: string, by?: string): Version | undefined {
    const sql = `${VERSIONS} AND at <= coalesce(?, at) ORDER BY version DESC LIMIT 1`;
    return this.#db.all<Version>(sql, entrant.id, game, by ?? null)[0];
  }

  versionOf(submission: number): number {
    return this.#db.value("SELECT version FROM submissions WHERE id = ?", submission)!;
  }

  /** The same for any two that have the same entry and files. */
  listingOf(submission: number): string {
    const files = this.#rowsOf(submission).map(({ path, hash }) => `${hash} ${path}`);
    return JSON.stringify([this.#db.value("SELECT entry FROM submissions WHERE id = ?", submission), files.sort()]);
  }

  /** Its language, if it runs in the jail. */
  jailOf(submission: number): LanguageName | undefined {
    return this.#jailed.get(submission);
  }

  /** By hash, the size of each file that is in any of the entrant's versions. */
  sizesKept(entrant: Entrant): Map<string, number> {
    const sql = `SELECT DISTINCT hash, size FROM submissions JOIN submission_files ON submission = id
      WHERE entrant = ? AND version > 0`;
    return new Map(this.#db.all<FileRow>(sql, entrant.id).map(({ hash, size }) => [hash, size]));
  }

  codeOf(submission: number): BotCode {
    const code = this.#recent.get(submission) ?? this.#read(submission);
    this.#recent.set(submission, code, { size: sizeOf(code) + 1 });
    return code;
  }

  /** A version's files, each read in slices when it is asked for, and not kept. */
  async *filesOf(submission: number): AsyncGenerator<{ path: string; bytes: Uint8Array }> {
    for (const { path, hash, size } of this.#rowsOf(submission)) {
      yield { path, bytes: await inSlices(this.#contents.read(hash, size)) };
    }
  }

  #read(submission: number): BotCode {
    const sql = "SELECT language, entry FROM submissions WHERE id = ?";
    const { language, entry } = this.#db.all<Omit<BotCode, "files">>(sql, submission)[0]!;
    const files = this.#rowsOf(submission).map(
      ({ path, hash, size }) => [path, atOnce(this.#contents.read(hash, size))] as const,
    );
    return { language, entry, files: new Map(files) };
  }

  #rowsOf(submission: number): FileRow[] {
    return this.#db.all(
      "SELECT path, hash, size FROM submission_files WHERE submission = ? ORDER BY number",
      submission,
    );
  }
}
