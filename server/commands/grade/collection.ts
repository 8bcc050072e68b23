import { readdirSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { type BotCode, codeOf } from "../../../shared/code/bot-code.ts";
import { isEntryName } from "../../../shared/code/entry.ts";
import { isJunk, JAVA_MAIN } from "../../../shared/code/junk.ts";
import { isZip, unpackZip } from "../../../shared/code/zip.ts";
import { listZip, type ZipEntry } from "../../../shared/code/zip-directory.ts";
import { InputError, within } from "../../../shared/errors.ts";
import { MB } from "../../../shared/sizes.ts";
import { kindOf, readUserFile, withFile } from "../../files.ts";
import { readCode } from "../../match/launch/bot-files.ts";
import { walkFolder } from "../../match/launch/walk.ts";
import { readRosterFile } from "../batch/roster.ts";

/** Node reads no larger file at once. */
const COLLECTION_LIMIT = 2000 * MB;
const FIRST_PART = /^[^\\/]*[\\/]?/;

/** A file or a folder that is one hand-in. It is read only when its turn comes. */
export type Item = {
  file: string;
  /** A file's is without its ending. */
  name: string;
  /** `undefined` if it has no files. Throws an `InputError` if they are no bot. */
  code(): BotCode | undefined;
  /** Of a small file, such as a roster. */
  bytes(): Uint8Array;
};

/** What is at the top of a folder or a zip, without junk, in the order of the names. */
export function itemsIn(path: string): Item[] {
  if (kindOf(path) === "file" && !isZip(path)) {
    throw new InputError(`--bots takes a folder or a .zip of hand-ins, and ${basename(path)} is neither.`);
  }
  const items = kindOf(path) === "file" ? itemsInZip(path) : itemsInFolder(path);
  return items.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }) || (a.file < b.file ? -1 : 1));
}

export function itemAt(path: string): Item {
  const [file, kind] = [basename(path).normalize("NFC"), kindOf(path)];
  const isEmpty = () => (kind === "folder" ? walkFolder(path, 1).length === 0 : kind === undefined);
  return {
    file,
    name: kind === "folder" ? file : parse(file).name,
    code: () => (isEmpty() ? undefined : readCode(path)),
    bytes: () => readRosterFile(path),
  };
}

function itemsInFolder(folder: string): Item[] {
  const files = withFile(folder, "read", () => readdirSync(folder));
  return files.filter((file) => !isJunk(file)).map((file) => itemAt(join(folder, file)));
}

function itemsInZip(path: string): Item[] {
  const zip = readUserFile(path, COLLECTION_LIMIT);
  return [...topOf(within(basename(path), () => listZip(zip)))].map(([file, entries]) => {
    const unpack = () => unpackZip(zip, entries);
    function code(): BotCode | undefined {
      const files = unpack();
      return files.length > 0 ? codeOf(files) : undefined;
    }
    const isFolder = entries.some(({ name }) => /[\\/]/.test(name));
    return { file, name: isFolder ? file : parse(file).name, code, bytes: () => unpack()[0]?.[1] ?? new Uint8Array() };
  });
}

/** Entries by the file or folder at the top. A lone folder there was zipped with the hand-ins in it, unless it is a bot. */
function topOf(entries: readonly ZipEntry[]): Map<string, ZipEntry[]> {
  const top = groupsOf(entries);
  if (top.size !== 1) return top;
  const inside = groupsOf(
    [...top.values()][0]!.map((entry) => ({ ...entry, name: entry.name.replace(FIRST_PART, "") })),
  );
  const isBot = inside.has(JAVA_MAIN) || [...inside.keys()].some(isEntryName);
  return inside.size > 1 && !isBot ? inside : top;
}

function groupsOf(entries: readonly ZipEntry[]): Map<string, ZipEntry[]> {
  const groups = new Map<string, ZipEntry[]>();
  for (const entry of entries) {
    const name = entry.name.replace(/^(\.[\\/])+/, "");
    const file = name.split(/[\\/]/, 1)[0]!.normalize("NFC");
    if (file === "" || isJunk(file)) continue;
    if (!groups.has(file)) groups.set(file, []);
    groups.get(file)!.push({ ...entry, name });
  }
  return groups;
}
