import { fstatSync, fsync, openSync, read, statSync } from "node:fs";
import { promisify } from "node:util";
import type Libsql from "libsql";
import { Refusal } from "../../shared/errors.ts";
import { MB } from "../../shared/sizes.ts";
import { asBackup, logPathOf, NEEDS_LOG } from "./database-files.ts";

/** As much as SQLite would let a log grow by itself. */
const LOG_BYTES = 4 * MB;
/** A checkpoint holds the event loop until the disk has all of the log, so it waits until no more than this is left. */
const UNFLUSHED_BYTES = MB;
/** Past this it waits no longer, as the disk may never catch up. */
const MOST_LOG_BYTES = 4 * LOG_BYTES;
const CHUNK_BYTES = 2 ** 18;
/** SQLite keeps no data here, and locks these bytes, so Windows will not read them. */
const LOCKS = { at: 2 ** 30, bytes: 512 };

export type Backup = { size: number; chunks: AsyncIterable<Buffer> };

/**
 * SQLite's write-ahead log, which has the latest changes until a checkpoint moves them into the main file.
 * Checkpoints are made here and not by SQLite, so that the main file can tell that it has a log, and can be held still.
 */
export class WriteAheadLog {
  readonly #sqlite: Libsql.Database;
  readonly #path: string;
  #isHeld = false;
  #isFlushing = false;
  /** Each checkpoint makes a new one, so that a flush that began before it does not count for the log after it. */
  #flushed = { bytes: 0 };
  #logDescriptor: number | undefined;
  /** Never closed: closing any descriptor of the file would give up this process's lock on it. */
  #mainDescriptor: number | undefined;

  constructor(sqlite: Libsql.Database, path: string) {
    this.#sqlite = sqlite;
    this.#path = path;
    sqlite.exec(`PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${LOG_BYTES}`);
  }

  /** To be called after each write. True when it is time for a checkpoint. */
  noteWrite(): boolean {
    const bytes = statSync(logPathOf(this.#path), { throwIfNoEntry: false })?.size ?? 0;
    if (bytes <= LOG_BYTES) return false;
    const isFlushed = bytes - this.#flushed.bytes <= UNFLUSHED_BYTES;
    if (!this.#isHeld && (isFlushed || bytes > MOST_LOG_BYTES)) return true;
    if (!isFlushed && !this.#isFlushing) this.#flush(bytes);
    return false;
  }

  /**
   * The main file gets a mark, and the log's first change takes it off again. So the mark is seen only without the log,
   * and is gone once any other program has moved the log in.
   */
  checkpoint(): void {
    this.#flushed = { bytes: 0 };
    this.#sqlite.exec(`PRAGMA application_id = ${NEEDS_LOG}`);
    try {
      this.#sqlite.exec("PRAGMA wal_checkpoint");
    } finally {
      this.#sqlite.exec("PRAGMA application_id = 0");
    }
  }

  /** Hands `send` the whole database as it is now. Play goes on meanwhile, in the log alone. */
  backUp(send: (backup: Backup) => Promise<void>): Promise<void> {
    if (this.#isHeld) throw new Refusal("not-now", "Another backup is still being saved.");
    this.checkpoint();
    this.#mainDescriptor ??= openSync(this.#path, "r");
    const { size } = fstatSync(this.#mainDescriptor);
    this.#isHeld = true;
    return send({ size, chunks: chunksOf(this.#mainDescriptor, size) }).finally(() => {
      this.#isHeld = false;
    });
  }

  async #flush(bytes: number): Promise<void> {
    const flushed = this.#flushed;
    this.#isFlushing = true;
    try {
      this.#logDescriptor ??= openSync(logPathOf(this.#path), "r+");
      await promisify(fsync)(this.#logDescriptor);
    } catch {
      // The checkpoint does the work instead, and meets any fault of the disk itself.
    }
    flushed.bytes = bytes;
    this.#isFlushing = false;
  }
}

async function* chunksOf(descriptor: number, size: number): AsyncIterable<Buffer> {
  for (let at = 0; at < size; at += CHUNK_BYTES) {
    const chunk = Buffer.alloc(Math.min(CHUNK_BYTES, size - at));
    const from = at === LOCKS.at ? LOCKS.bytes : 0;
    await promisify(read)(descriptor, chunk, from, chunk.length - from, at + from);
    yield at === 0 ? asBackup(chunk) : chunk;
  }
}
