import { existsSync, ftruncateSync, openSync, readFileSync, writeSync } from "node:fs";
import { parseJson } from "../../shared/json.ts";
import { withFile } from "../files.ts";

/** A round that comes this soon after one that went to the database goes to the tail. */
const WINDOW_MS = 25;

/** `entry` is JSON. */
export type JournalRow = { match: number; round: number; entry: string };

/**
 * The latest rounds of fast matches, until the database takes them together. A line in a plain file outlives this
 * process just as a commit does, at a fraction of the cost.
 */
export class JournalTail {
  /** Oldest first. At the start they are those that the last process left. */
  rows: JournalRow[];
  readonly #path: string;
  readonly #event: string;
  #descriptor: number | undefined;
  #size = 0;
  #openUntil = 0;

  /** Each line names its `event`, as another's database may be put in this folder. */
  constructor(path: string, event: string) {
    this.#path = path;
    this.#event = event;
    const text = existsSync(path) ? withFile(path, "read", () => readFileSync(path, "utf8")) : "";
    // A line that was cut short is no JSON, and no turn was sent after its round.
    this.rows = text.split("\n").flatMap((line) => {
      const [, named, match, round, entry = ""] = /^(\S+) (\d+) (\d+) (.+)/s.exec(line) ?? [];
      return named === event && parseJson(entry) ? { match: Number(match), round: Number(round), entry } : [];
    });
  }

  open(): void {
    this.#openUntil = performance.now() + WINDOW_MS;
  }

  close(): void {
    this.#openUntil = 0;
  }

  /** Returns whether the row is saved. If not, it is for the database, which also knows what to do about a full disk. */
  add(row: JournalRow): boolean {
    if (performance.now() >= this.#openUntil) return false;
    const line = `${this.#event} ${row.match} ${row.round} ${row.entry}\n`;
    try {
      const bytes = writeSync(this.#file(), line, this.#size);
      if (bytes < Buffer.byteLength(line)) return false;
      this.#size += bytes;
    } catch {
      return false;
    }
    this.rows.push(row);
    return true;
  }

  /** Once the database has the rows. If the file cannot be emptied, the next start finds nothing new in it. */
  clear(): void {
    this.rows = [];
    try {
      ftruncateSync(this.#file());
      this.#size = 0;
    } catch {}
  }

  #file(): number {
    this.#descriptor ??= openSync(this.#path, "w");
    return this.#descriptor;
  }
}
