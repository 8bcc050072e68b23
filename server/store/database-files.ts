import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { InputError } from "../../shared/errors.ts";
import { readStart, withFile } from "../files.ts";

// SQLite opens an empty file as a new database, and one that has lost its log as an older one. It also erases or applies
// a log that is not the file's own. So the files are looked at before it gets them.

/** Places in SQLite's header. `writer` and `reader` are 1, or 2 for a database with a log. */
const HEADER = { writer: 18, reader: 19, format: 60, mark: 68, bytes: 100 };
/** "RING". See `WriteAheadLog.checkpoint`. */
export const NEEDS_LOG = 0x52494e47;
const FIRST_MARKED_FORMAT = 3;

export const logPathOf = (path: string) => `${path}-wal`;

/** Throws an `InputError` unless the files are a whole event, or there are none. Gives a warning if it cannot tell. */
export function checkFiles(path: string, acceptsLoss: boolean): string | undefined {
  const log = basename(logPathOf(path));
  const hasLog = existsSync(logPathOf(path)) && statSync(logPathOf(path)).size > 0;
  const remedy = "Copy the event's folder again, restore a backup, or give a new --data folder for a new event.";
  if (!existsSync(path)) {
    if (hasLog) throw new InputError(`${path} is missing, although its ${log} is there. ${remedy}`);
    const backup = readdirSync(dirname(path)).find((name) => /^ringside-backup.*\.db$/.test(name));
    if (backup) throw new InputError(`To restore ${backup}, rename it to ${path}. For a new event, move it away.`);
    return undefined;
  }

  const header = withFile(path, "read", () => readStart(path, HEADER.bytes));
  if (header.length < HEADER.bytes) throw new InputError(`${path} is empty, so it holds no event. ${remedy}`);
  if (hasLog && header[HEADER.writer] === 1) {
    throw new InputError(`${path} is a backup, and the ${log} beside it is not its own. Put it in a folder by itself.`);
  }
  if (hasLog || header[HEADER.writer] !== 2) return undefined;

  const format = header.readUInt32BE(HEADER.format);
  const lack = `${path} has no ${log} beside it, where an event's latest changes are kept.`;
  if (format === 0 || header.readUInt32BE(HEADER.mark) === NEEDS_LOG) {
    if (acceptsLoss) return `${lack} It opens without them.`;
    throw new InputError(`${lack} Copy that file too. If it is lost, --without-wal opens what is left.`);
  }
  return format < FIRST_MARKED_FORMAT ? `${lack} If you copied it alone, stop, and copy the whole folder.` : undefined;
}

/** Changes the start of a main file into that of a database that is whole, and has no log. */
export function asBackup(start: Buffer): Buffer {
  start.fill(1, HEADER.writer, HEADER.reader + 1).writeUInt32BE(0, HEADER.mark);
  return start;
}

/** Windows keeps a file that is open, and then the next start says that it is empty. */
export function removeFiles(path: string): void {
  try {
    for (const file of [path, logPathOf(path)]) rmSync(file, { force: true });
  } catch {}
}
