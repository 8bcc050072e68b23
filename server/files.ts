import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, sep } from "node:path";
import { InputError } from "../shared/errors.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** Turns a failure of the file system into a sentence. `verb` is what was tried, such as "read". */
export function withFile<T>(path: string, verb: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`) : error;
  }
}

/** The Java files in one of Ringside's own folders and below it, by their paths from there, with "/" between the parts. */
export const javaFilesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".java"))
    .map((path) => path.replaceAll(sep, "/"))
    .sort();

export function readUserFile(path: string, limitBytes: number): Buffer {
  return withFile(path, "read", () => {
    if (statSync(path).size <= limitBytes) return readFileSync(path);
    throw new InputError(`${path} is larger than the limit of ${limitBytes.toLocaleString("en")} bytes.`);
  });
}

/** Fewer bytes if the file is shorter. */
export function readStart(path: string, bytes: number): Buffer {
  const [start, descriptor] = [Buffer.alloc(bytes), openSync(path, "r")];
  try {
    return start.subarray(0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}

export function readUserText(path: string, limitBytes: number): string {
  const bytes = readUserFile(path, limitBytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${path} is not UTF-8 text; save it again as UTF-8.`);
  }
}

export function writeUserFile(path: string, contents: string | Uint8Array): void {
  withFile(path, "write", () => writeFileSync(path, contents));
}

/** For finding out before a long job, not after it, that its file cannot be saved. */
export function checkWritable(path: string): void {
  withFile(path, "write", () => {
    if (existsSync(path)) closeSync(openSync(path, "r+"));
    else accessSync(dirname(path), constants.W_OK);
  });
}

export function kindOf(path: string): "file" | "folder" | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : undefined;
  } catch {
    return undefined;
  }
}

export const isFile = (path: string) => kindOf(path) === "file";

export const isFolder = (path: string) => kindOf(path) === "folder";
