// Reads a bot's files from the disk.
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type BotCode, codeOf } from "../../../shared/code/bot-code.ts";
import { languageOf } from "../../../shared/code/languages.ts";
import { CODE_LIMIT, checkSizes, FILE_LIMIT, ZIP_LIMIT } from "../../../shared/code/limits.ts";
import { isZip } from "../../../shared/code/zip.ts";
import { InputError } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { kindOf, readUserFile, withFile } from "../../files.ts";
import { robotPlayerIn, searchFolder } from "./robot-package.ts";
import { type ListedFile, walkFolder } from "./walk.ts";

/** Its files and links, without junk. Throws an `InputError` if there are too many. */
export function listFolder(root: string, files = walkFolder(root, FILE_LIMIT + 1)): ListedFile[] {
  checkSizes(files.map(({ path }) => ({ path, size: 0 })));
  return files;
}

/** A folder, a zip or one file alone, as a hand-in. Throws an `InputError` if it is none. */
export function readCode(path: string): BotCode {
  if (kindOf(path) === "folder") {
    const files = searchFolder(path);
    const player = robotPlayerIn(path, files);
    return codeOf(player ? readFolder(dirname(player)) : readFolder(path, listFolder(path, files)));
  }
  // A hidden file is junk only in a folder.
  return codeOf([
    [basename(path).replace(/^\.+(?=.+\.)/, ""), readUserFile(path, isZip(path) ? ZIP_LIMIT : CODE_LIMIT)],
  ]);
}

/** A `RobotPlayer.java` with the sources of its package. What else lies beside it was not asked for. */
export function readPackage(player: string): BotCode {
  const sources = listFolder(dirname(player)).filter(({ path }) => languageOf(path) === "java");
  return codeOf(readFolder(dirname(player), sources));
}

function readFolder(root: string, files = listFolder(root)): [string, Uint8Array][] {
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
