import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Launch } from "../../client/sdk/process/tree.ts";
import type { BotCode } from "../../shared/code/bot-code.ts";
import { InputError } from "../../shared/errors.ts";
import { quote } from "../../shared/input.ts";
import { withFile } from "../files.ts";
import { packagePath } from "../paths.ts";
import { folderFor, lacksProgram, launchOfCommand } from "./launch/command.ts";
import { flawOf, hasInterpreter, launchOfProgram } from "./launch/program-file.ts";
import { findProgram, findPython, isWindows } from "./launch/programs.ts";
import { isFile, shellSignIn, unquoted, wordsOf } from "./launch/words.ts";

/** What a BOT argument turned out to be. It is plain data, so it can go to another thread or process. */
export type BotSource = FoundBot | { kind: "sandboxed"; name: string; code: BotCode };

/** `frozen` is a copy of the file, which runs in its place. */
type BotFile = { name: string; file: string; args: string[]; cwd: string | undefined; frozen?: string };

export type FoundBot =
  | { kind: "house"; name: string }
  | ({ kind: "module" } & BotFile)
  | ({ kind: "python" } & BotFile)
  | { kind: "program"; name: string; launch: Launch };

const MODULE = /\.(ts|mts|js|mjs)$/i;
const PYTHON = /\.py$/i;
/** Runs the second file given as if it were the first, so that its imports and its own path stay as they were. */
const PYTHON_AS = [
  "import os, sys",
  "del sys.argv[0]",
  "__file__ = sys.argv[0]",
  "sys.path[0] = os.path.dirname(__file__)",
  "exec(compile(open(sys.argv.pop(1), 'rb').read(), __file__, 'exec'))",
].join("; ");

/** BOT is a house bot's name, a file with or without arguments, or else a command line. */
export function findBot(bot: string, houseNames: readonly string[], rosterFolder?: string): FoundBot {
  if (houseNames.includes(bot)) return { kind: "house", name: bot };
  const folders = rosterFolder === undefined ? [undefined] : [resolve(rosterFolder), undefined];
  const file = folders.map((folder) => resolve(folder ?? ".", bot)).find(isFile);
  if (file) return fileBot(file, [], undefined);
  for (const folder of folders) {
    const found = fileWithArguments(bot, folder);
    if (found) return found;
  }
  return commandBot(bot, houseNames, rosterFolder && folderFor(bot, rosterFolder));
}

export function launchOf(source: Exclude<FoundBot, { kind: "house" }>): Launch {
  if (source.kind === "program") return source.launch;
  const { kind, file, args, cwd, frozen } = source;
  const place = { cwd, botFolder: dirname(file) };
  if (kind === "python") {
    const script = frozen ? ["-c", PYTHON_AS, file, frozen] : [file];
    return { ...place, command: findPython(), args: ["-u", ...script, ...args] };
  }
  const host = packagePath("dist/client/sdk/process/host.js");
  return {
    ...place,
    command: process.execPath,
    args: ["--no-warnings", host, file, frozen ?? file, ...args],
    isSdk: true,
  };
}

const frozenFolders: string[] = [];
process.on("exit", () => {
  for (const folder of frozenFolders) rmSync(folder, { recursive: true, force: true });
});

/** The same bot, which edits to its file do not change for as long as this process runs. */
export function freeze(source: FoundBot): FoundBot {
  if (!("file" in source)) return source;
  const folder = mkdtempSync(join(tmpdir(), "ringside-"));
  frozenFolders.push(folder);
  const frozen = join(folder, basename(source.file));
  withFile(source.file, "read", () => copyFileSync(source.file, frozen));
  return { ...source, frozen };
}

function fileBot(file: string, args: string[], cwd: string | undefined): FoundBot {
  const name = stem(file);
  if (MODULE.test(file)) return { kind: "module", name, file, args, cwd };
  if (PYTHON.test(file)) {
    findPython(); // Fails now, and not as each match starts.
    return { kind: "python", name, file, args, cwd };
  }
  return { kind: "program", name, launch: { ...launchOfProgram(file, args), cwd, botFolder: dirname(file) } };
}

/** For a line that starts with a file, whose path may have spaces, unless the shell can run the line as it is. */
function fileWithArguments(line: string, cwd: string | undefined): FoundBot | undefined {
  for (const { index } of line.matchAll(/(?<=\S)(\s|$)/g)) {
    const [start, rest] = [line.slice(0, index).trim(), line.slice(index)];
    const file = [start, unquoted(start)].map((path) => resolve(cwd ?? ".", path)).find(isFile);
    if (!file) continue;
    if (wordsOf(start).length === 1 && shellStarts(unquoted(start), file, cwd)) return undefined;
    const sign = shellSignIn(rest);
    if (!sign) return fileBot(file, wordsOf(rest), cwd);
    throw new InputError(
      `No shell reads the ${sign} in ${quote(line)}; quote it, or give the command that runs ${start}.`,
    );
  }
  return undefined;
}

function shellStarts(word: string, file: string, cwd: string | undefined): boolean {
  const hasOwnRunner = MODULE.test(file) || PYTHON.test(file);
  if (!findProgram(word, cwd)) return false;
  if (isWindows()) return !hasOwnRunner && !word.includes("/");
  // Every file on a USB stick is executable, so it takes a #! line to show that a .py file is meant to be.
  return !word.includes("/") || (!flawOf(file) && (!hasOwnRunner || hasInterpreter(file)));
}

function commandBot(line: string, houseNames: readonly string[], cwd: string | undefined): FoundBot {
  const [word = "", ...rest] = line.trim().split(/\s+/);
  if (lacksProgram(line, cwd)) {
    if (houseNames.includes(word)) throw new InputError(`The house bot ${word} takes no arguments.`);
    const missing = [word, line].find((text) => MODULE.test(text) || PYTHON.test(text));
    if (missing) throw new InputError(`There is no file or program for ${quote(missing)}.`);
    throw new InputError(`${quote(word)} is no file, program or house bot (those are ${houseNames.join(", ")}).`);
  }
  const script = rest.find((argument) => /\.[a-z]+["']?$/i.test(argument)) ?? word;
  return { kind: "program", name: stem(script.replace(/["']/g, "")), launch: launchOfCommand(line, cwd) };
}

const stem = (path: string) => basename(path, extname(path)) || "bot";
