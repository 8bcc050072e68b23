import { basename, dirname, extname, join, relative, resolve } from "node:path";
import type { Launch } from "../../client/sdk/process/tree.ts";
import type { BotCode } from "../../shared/code/bot-code.ts";
import { entryOf } from "../../shared/code/entry.ts";
import { type LanguageName, languageOf } from "../../shared/code/languages.ts";
import { wrappingLength } from "../../shared/code/paths.ts";
import { isZip } from "../../shared/code/zip.ts";
import { InputError, within } from "../../shared/errors.ts";
import { quote } from "../../shared/input.ts";
import { isFile, isFolder, kindOf } from "../files.ts";
import { firmNamesOf, type GamePack } from "../games/pack.ts";
import { launcherOf, needsJail } from "./languages.ts";
import { listFolder, readCode, readPackage } from "./launch/bot-files.ts";
import { folderFor, lacksProgram, launchOfCommand } from "./launch/command.ts";
import { copyOfFile, copyOfFolder, unpack } from "./launch/copies.ts";
import { flawOf, hasInterpreter, launchOfProgram } from "./launch/program-file.ts";
import { findProgram, isWindows } from "./launch/programs.ts";
import { packageOf, robotPlayerIn, searchFolder, textOfFile } from "./launch/robot-package.ts";
import type { SourceFile } from "./launch/source-file.ts";
import { shellSignIn, unquoted, wordsOf } from "./launch/words.ts";

/** What a BOT argument turned out to be. */
export type BotSource = { kind: "house"; name: string } | LocalBot | SandboxedBot;

type LocalBot =
  ({ kind: "source"; language: LanguageName } & SourceFile) | { kind: "program"; name: string; launch: Launch };

/** `path` is the file, folder or zip that it was read from. */
export type SandboxedBot = { kind: "sandboxed"; name: string; code: BotCode; path: string; isJailed?: boolean };

export type SandboxFlags = { sandbox?: boolean | undefined; pythonInJail?: boolean | undefined };

type Search = SandboxFlags & { rosterFolder?: string | undefined };

export const isBotFile = (path: string) => languageOf(path) !== undefined || isZip(path);

/** BOT is the name of a house bot in one of `packs`, a file with or without arguments, a folder, or else a command line. */
export function findBot(
  bot: string,
  packs: readonly Pick<GamePack, "bots" | "plugin">[],
  search: Search = {},
): BotSource {
  const { rosterFolder, sandbox, pythonInJail = false } = search;
  const folders = rosterFolder === undefined ? [undefined] : [resolve(rosterFolder), undefined];
  const houseNames = [...new Set(packs.flatMap(({ bots }) => Object.keys(bots)))];
  if (packs.flatMap(firmNamesOf).includes(bot)) return { kind: "house", name: bot };
  const isUsersOwn = () => pathsOf(bot, folders).some(kindOf) || findProgram(bot);
  if (houseNames.includes(bot) && !isUsersOwn()) return { kind: "house", name: bot };
  const handIn = sandbox && findHandIn(bot, folders);
  if (handIn) return needsJail(handIn.code, pythonInJail) ? { ...handIn, isJailed: true } : handIn;
  const found = findLocalBot(bot, houseNames, folders);
  if (!sandbox) return found;
  if (found.kind === "source") throw new InputError(`--sandbox cannot give arguments to ${basename(found.file)}.`);
  throw new InputError(
    `--sandbox runs only source files, .wasm files, folders, zips and house bots, not ${quote(bot)}.`,
  );
}

/** `undefined` if there is no such file or folder. */
export function findHandIn(bot: string, folders: (string | undefined)[] = [undefined]): SandboxedBot | undefined {
  const path = pathsOf(bot, folders).find(kindOf);
  return path === undefined ? undefined : sandboxedBot(path);
}

export const launchOf = (bot: LocalBot): Launch =>
  bot.kind === "program" ? bot.launch : (bot.launch ?? launcherOf(bot.language)!(bot));

/** The same bot, which edits to its file, or to any file of its folder, do not change while this process runs. */
export function freeze(bot: BotSource): BotSource {
  return bot.kind === "source" ? withLaunch({ ...bot, ...copyOf(bot) }) : bot;
}

/** The same bot, compiled now if its language needs that. */
export const withLaunch = (bot: BotSource): BotSource =>
  bot.kind === "source" ? { ...bot, launch: launchOf(bot) } : bot;

function copyOf({ file, folder }: SourceFile): Partial<SourceFile> {
  if (!folder) return { frozen: copyOfFile(file) };
  const copied = copyOfFolder(folder);
  return { folder: copied, cwd: copied, file: join(copied, relative(folder, file)) };
}

const pathsOf = (bot: string, folders: (string | undefined)[]) =>
  [bot, unquoted(bot.trim())].filter(Boolean).flatMap((path) => folders.map((folder) => resolve(folder ?? ".", path)));

function findLocalBot(bot: string, houseNames: readonly string[], folders: (string | undefined)[]): BotSource {
  const file = folders.map((folder) => resolve(folder ?? ".", bot)).find(isFile);
  if (file) return fileBot(file, [], undefined);
  const folder = pathsOf(bot, folders).find(isFolder);
  if (folder && !findProgram(bot.trim())) return folderBot(folder);
  if (folder) console.error(`${quote(bot)} is run as a command; for the folder of that name, give ./${bot}`);
  for (const cwd of folders) {
    const found = fileWithArguments(bot, cwd);
    if (found) return fileBot(found.file, found.args, cwd);
  }
  const [rosterFolder] = folders;
  return commandBot(bot, houseNames, rosterFolder && folderFor(bot, rosterFolder));
}

function fileBot(file: string, args: string[], cwd: string | undefined): BotSource {
  const [name, language] = [nameOf(file), languageOf(file)];
  if (packageOf(file)) return robotBot(name, file, args);
  if (language && launcherOf(language)) return { kind: "source", name, language, file, args, cwd };
  // A zip with a #! line is a program, as Python's zipapp makes them.
  if (isBotFile(file) && !hasInterpreter(file)) return packedBot(file, args);
  return { kind: "program", name, launch: { ...launchOfProgram(file, args), cwd, botFolder: dirname(file) } };
}

/** It runs where it lies, so it may be of any size and have links. */
function folderBot(given: string): BotSource {
  const files = within(basename(given), () => searchFolder(given));
  const player = within(basename(given), () => robotPlayerIn(given, files));
  if (player) return robotBot(nameOf(given), player, []);
  const paths = within(basename(given), () => listFolder(given, files)).map(({ path }) => path);
  if (paths.length === 1 && isZip(paths[0]!)) return packedBot(given, []);
  const entry = within(basename(given), () => entryOf(paths, (path) => textOfFile(join(given, path))));
  const language = languageOf(entry)!;
  if (!launcherOf(language)) return sandboxedBot(given);
  const folder = resolve(given, entry.slice(0, wrappingLength(paths)));
  return { kind: "source", name: nameOf(given), language, file: join(given, entry), args: [], cwd: folder, folder };
}

function robotBot(name: string, file: string, args: string[]): BotSource {
  return { kind: "source", name, language: "java", file, args, cwd: dirname(file), folder: dirname(file) };
}

function packedBot(path: string, args: string[]): BotSource {
  const bot = sandboxedBot(path);
  const { language, entry } = bot.code;
  if (launcherOf(language)) {
    const folder = unpack(path, bot.code);
    return { kind: "source", name: bot.name, language, file: join(folder, entry), args, cwd: folder, folder };
  }
  if (args.length > 0) throw new InputError(`The sandbox cannot give arguments to ${basename(path)}.`);
  return bot;
}

function sandboxedBot(path: string): SandboxedBot {
  const code = within(basename(path), () => (packageOf(path) ? readPackage(path) : readCode(path)));
  return { kind: "sandboxed", name: nameOf(path), path, code };
}

/** For a line that starts with a file, whose path may have spaces, unless the shell can run the line as it is. */
function fileWithArguments(line: string, cwd: string | undefined): { file: string; args: string[] } | undefined {
  for (const { index } of line.matchAll(/(?<=\S)(\s|$)/g)) {
    const [start, rest] = [line.slice(0, index).trim(), line.slice(index)];
    const file = [start, unquoted(start)].map((path) => resolve(cwd ?? ".", path)).find(isFile);
    if (!file) continue;
    if (wordsOf(start).length === 1 && shellStarts(unquoted(start), file, cwd)) return undefined;
    const sign = shellSignIn(rest);
    if (!sign) return { file, args: wordsOf(rest) };
    throw new InputError(
      `No shell reads the ${sign} in ${quote(line)}; quote it, or give the command that runs ${start}.`,
    );
  }
  return undefined;
}

function shellStarts(word: string, file: string, cwd: string | undefined): boolean {
  const hasOwnRunner = isBotFile(file);
  if (!findProgram(word, cwd)) return false;
  if (isWindows()) return !hasOwnRunner && !word.includes("/");
  // Every file on a USB stick is executable, so it takes a #! line to show that a .py file is meant to be.
  return !word.includes("/") || (!flawOf(file) && (!hasOwnRunner || hasInterpreter(file)));
}

function commandBot(line: string, houseNames: readonly string[], cwd: string | undefined): BotSource {
  const [word = "", ...rest] = line.trim().split(/\s+/);
  if (lacksProgram(line, cwd)) {
    if (houseNames.includes(word)) throw new InputError(`The house bot ${word} takes no arguments.`);
    if (word && isFolder(resolve(cwd ?? ".", word)))
      throw new InputError(`The folder ${word} takes no arguments; give its file.`);
    const missing = [word, line].find(isBotFile);
    if (missing) throw new InputError(`There is no file or program for ${quote(missing)}.`);
    throw new InputError(`${quote(word)} is no file, program or house bot (those are ${houseNames.join(", ")}).`);
  }
  const script = rest.find((argument) => /\.[a-z]+["']?$/i.test(argument)) ?? word;
  return { kind: "program", name: stem(script.replace(/["']/g, "")), launch: launchOfCommand(line, cwd) };
}

const stem = (path: string) => basename(path, extname(path)) || "bot";

function nameOf(path: string): string {
  const whole = packageOf(path) ?? path;
  return isFolder(whole) ? basename(whole) || "bot" : stem(whole);
}
