import { EventEmitter } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Libsql from "libsql";
import { InputError, Refusal } from "../../shared/errors.ts";
import { checkFiles, removeFiles } from "./database-files.ts";
import { migrate, migrations } from "./migrations.ts";
import { type Backup, WriteAheadLog } from "./write-ahead-log.ts";

/** libsql aborts the process on some other types, and on a lone buffer that is not in an array. */
type Value = string | number | Buffer | null;

const RETRY_MS = 1000;
const DISK_FULL = "The server's disk is full or failing: play goes on by itself once there is room.";

const codeOf = (error: unknown) => String((error as { code?: unknown }).code);

const isDiskError = (error: unknown) => /^SQLITE_(FULL|IOERR)/.test(codeOf(error));
const diskFull = () => new Refusal("disk-full", DISK_FULL);

export const isDiskTrouble = (error: unknown) => error instanceof Refusal && error.code === "disk-full";

/**
 * One SQLite file, held by this process alone. Emits `trouble` when the disk stops or starts taking writes, and `settle`
 * before each commit's work or backup, for what has been saved elsewhere and must come first.
 */
export class Database extends EventEmitter<{ trouble: []; settle: [] }> {
  /** Why nothing can be saved. */
  trouble: string | null = null;
  /** Why the latest changes may be missing. */
  readonly warning: string | undefined;
  readonly #sqlite: Libsql.Database;
  readonly #log: WriteAheadLog;
  readonly #statements = new Map<string, Libsql.Statement<unknown[]>>();
  /** While a transaction is open: what follows its commit, and what undoes it in memory. */
  #open: { effects: (() => void)[]; undos: (() => void)[] } | undefined;
  #recovery: NodeJS.Timeout | undefined;

  /** `acceptsLoss` opens a file that has lost its log. */
  constructor(path: string, acceptsLoss = false) {
    super();
    this.warning = checkFiles(path, acceptsLoss);
    const isNew = !existsSync(path);
    try {
      this.#sqlite = new Libsql(path, { timeout: 0 });
      // The system drops the lock when this process dies, however it dies. In WAL mode, NORMAL survives that too.
      this.#sqlite.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
      this.#log = new WriteAheadLog(this.#sqlite, path);
      this.transaction(() => this.#migrate(path));
      this.#checkpoint();
    } catch (error) {
      if (isDiskError(error) || isDiskTrouble(error)) {
        // What it left would be taken for a damaged event at the next start.
        if (isNew) removeFiles(path);
        throw diskFull();
      }
      if (error instanceof InputError) throw error;
      if (codeOf(error) === "SQLITE_BUSY") throw new InputError(`Another server is using ${path}.`);
      throw new InputError(`Cannot open the database ${path}: ${(error as Error).message}.`);
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  /** The first column of the first row. */
  value<T>(sql: string, ...values: Value[]): T | undefined {
    const row = this.#statement(sql).get(values);
    return row ? (Object.values(row)[0] as T) : undefined;
  }

  /** Returns the number of the row last inserted. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.#write(() => this.#statement(sql).run(values)).lastInsertRowid);
  }

  /** A transaction inside another is part of that one. */
  transaction<T>(work: () => T): T {
    if (this.#open) return work();
    const effects: (() => void)[] = [];
    const undos: (() => void)[] = [];
    const outcome = this.#write(() => {
      this.#sqlite.exec("BEGIN IMMEDIATE");
      this.#open = { effects, undos };
      try {
        const outcome = work();
        this.#sqlite.exec("COMMIT");
        return outcome;
      } catch (error) {
        for (const undo of undos.reverse()) undo();
        // After a full disk, SQLite has already rolled back.
        if (this.#sqlite.inTransaction) this.#sqlite.exec("ROLLBACK");
        throw error;
      } finally {
        this.#open = undefined;
      }
    });
    for (const effect of effects) effect();
    return outcome;
  }

  /** Gives what the work gives, and rolls back all that it did. Not for use inside a transaction. */
  rehearse<T>(work: () => T): T {
    const rehearsed: { outcome?: T } = {};
    try {
      this.transaction(() => {
        rehearsed.outcome = work();
        throw rehearsed;
      });
    } catch (thrown) {
      if (thrown !== rehearsed) throw thrown;
    }
    return rehearsed.outcome as T;
  }

  /** For what cannot be taken back, such as a word to a bot. Outside a transaction, it happens at once. */
  afterCommit(effect: () => void): void {
    if (this.#open) this.#open.effects.push(effect);
    else effect();
  }

  onRollback(undo: () => void): void {
    this.#open?.undos.push(undo);
  }

  /** For a write that must not be given up: it is tried again until the disk has room. */
  insist(write: () => void): void | Promise<void> {
    try {
      write();
    } catch (error) {
      if (!isDiskTrouble(error)) throw error;
      return sleep(RETRY_MS).then(() => this.insist(write));
    }
  }

  /** Hands `send` the whole database as one file. */
  backUp(send: (backup: Backup) => Promise<void>): Promise<void> {
    this.emit("settle");
    try {
      return this.#log.backUp(send);
    } catch (error) {
      if (!isDiskError(error)) throw error;
      throw new Refusal("disk-full", "The server's disk is full or failing, and a backup needs a little room on it.");
    }
  }

  #write<T>(work: () => T): T {
    if (!this.#open) this.emit("settle");
    try {
      const outcome = work();
      if (!this.#open && this.#log.noteWrite()) this.#checkpoint();
      return outcome;
    } catch (error) {
      if (!isDiskError(error)) throw error;
      this.#noteTrouble();
      throw diskFull();
    }
  }

  /** If the disk has no room for it, all is still safe in the log. */
  #checkpoint(): void {
    try {
      this.#log.checkpoint();
    } catch (error) {
      if (!isDiskError(error)) throw error;
    }
  }

  /** The trouble is over once every write that insists has got through, and so has a fresh one. */
  #noteTrouble(): void {
    clearTimeout(this.#recovery);
    this.#recovery = setTimeout(async () => {
      await this.insist(() => this.transaction(() => this.#stampFormat()));
      this.#setTrouble(null);
    }, 1.5 * RETRY_MS);
    this.#setTrouble(DISK_FULL);
  }

  #setTrouble(trouble: string | null): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    queueMicrotask(() => this.emit("trouble"));
  }

  #stampFormat(): void {
    this.#sqlite.exec(`PRAGMA user_version = ${migrations.length}`);
  }

  #statement(sql: string): Libsql.Statement<unknown[]> {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#sqlite.prepare(sql));
    return this.#statements.get(sql)!;
  }

  #migrate(path: string): void {
    const [{ user_version: format } = { user_version: 0 }] = this.all<{ user_version: number }>("PRAGMA user_version");
    if (format > migrations.length) {
      throw new InputError(`${path} is of format ${format}, newer than this Ringside reads (${migrations.length}).`);
    }
    migrate(this.#sqlite, format);
    this.#stampFormat();
  }
}
