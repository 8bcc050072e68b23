// Reads a bot's files from the disk.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type BotCode, CODE_LIMIT, codeOf } from "../../../shared/code/bot-code.ts";
import { isJunk } from "../../../shared/code/junk.ts";
import { checkSizes, FILE_LIMIT, ZIP_LIMIT } from "../../../shared/code/limits.ts";
import { isZip } from "../../../shared/code/zip.ts";
import { InputError } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { readUserFile, withFile } from "../../files.ts";
import { kindOf } from "./words.ts";

export type ListedFile = { path: string; isLink: boolean };

/** Its files and links, without junk, which is not walked. Throws an `InputError` as soon as there are too many. */
export function listFolder(root: string): ListedFile[] {
  const files: ListedFile[] = [];
  function walk(folder: string): void {
    const found = withFile(join(root, folder), "read", () => readdirSync(join(root, folder), { withFileTypes: true }));
    const names = new Set(found.map(({ name }) => name));
    for (const one of found.filter(({ name }) => !isJunk(name, (sibling) => names.has(sibling)))) {
      const path = folder + one.name;
      if (one.isDirectory()) walk(`${path}/`);
      else if (one.isFile() || one.isSymbolicLink()) files.push({ path, isLink: one.isSymbolicLink() });
      if (files.length > FILE_LIMIT) checkSizes(files.map(({ path }) => ({ path, size: 0 })));
    }
  }
  walk("");
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** A folder, a zip or one file alone, as a hand-in. Throws an `InputError` if it is none. */
export function readCode(path: string): BotCode {
  if (kindOf(path) === "folder") return codeOf(readFolder(path));
  // A hidden file is junk only in a folder.
  return codeOf([
    [basename(path).replace(/^\.+(?=.+\.)/, ""), readUserFile(path, isZip(path) ? ZIP_LIMIT : CODE_LIMIT)],
  ]);
}

function readFolder(root: string): [string, Uint8Array][] {
  const files = listFolder(root);
  // A link could hand in any file of the machine, such as a rival's.
  const link = files.find(({ isLink }) => isLink);
  if (link) throw new InputError(`${quote(link.path)} is a link; put the file itself in its place.`);
  const read = <T>(path: string, how: (file: string) => T) => withFile(path, "read", () => how(join(root, path)));
  const sizes = files.map(({ path }) => ({ path, size: read(path, (file) => statSync(file).size) }));
  // A folder may hold nothing but a zip, whose junk does not count.
  if (sizes.length === 1 && isZip(sizes[0]!.path)) return [...readCode(join(root, sizes[0]!.path)).files];
  checkSizes(sizes);
  return files.map(({ path }) => [path, read(path, (file) => readFileSync(file))]);
}
