import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isJunk } from "../../../../shared/code/junk.ts";
import { languageOf } from "../../../../shared/code/languages.ts";
import { isFile, isFolder, kindOf } from "../../../files.ts";
import type { BotSource } from "../../../match/bot-source.ts";
import { listFolder } from "../../../match/launch/bot-files.ts";
import { packageOf, robotPlayerIn } from "../../../match/launch/robot-package.ts";
import { unquoted, wordsOf } from "../../../match/launch/words.ts";
import { isLeftover } from "../../local/leftovers.ts";
import type { Flags, Setup } from "../setup.ts";
import { mentionsIn } from "./mentions.ts";

/** A bot may write `data` itself, seldom writes `code`, and never what the command line names as the bot or the map. */
export type Role = "given" | "code" | "data";

/** `stamp` changes with each save, and is `undefined` while there is no such file. */
export type MatchFile = { role: Role; stamp: string | undefined; isListed?: boolean };

/** A longer source was written by a program, and is not searched. */
const LONGEST_SOURCE = 1_000_000;

/** A file or folder from which a bot's files are found. */
type Root = { path: string; role: Role };

/** The files on which a match depends: its map, a bot's whole folder, and all that a bot's code mentions. */
export class MatchFiles {
  readonly #roots: Root[];
  readonly #replay: string | undefined;
  readonly #searched = new Map<string, { stamp: string; mentions: string[] }>();

  constructor({ spec, bots }: Setup, flags: Flags) {
    const map: Root[] = flags.map && isFile(flags.map) && spec.map ? [{ path: resolve(flags.map), role: "given" }] : [];
    this.#roots = [...bots.flatMap((bot, seat) => rootsOf(bot, flags.bot[seat]!)), ...map];
    this.#replay = flags.replay && resolve(flags.replay);
  }

  /** As they are now, by path, with those that are mentioned and missing. */
  list(): Map<string, MatchFile> {
    const files = new Map<string, MatchFile>();
    const add = (path: string, role: Role, root: string, isListed = false) => {
      if (files.has(path) && (role !== "given" || files.get(path)!.role === role)) return;
      const stamp = stampOf(path);
      files.set(path, { role, stamp, isListed });
      if (stamp && languageOf(path)) for (const one of this.#mentions(path, stamp, root)) add(one, roleOf(one), root);
    };
    for (const { path, role } of this.#roots) {
      if (!isFolder(path)) add(path, role, dirname(path));
      else for (const one of filesIn(path)) add(one, roleOf(one), path, true);
    }
    if (this.#replay) files.delete(this.#replay);
    return files;
  }

  #mentions(file: string, stamp: string, root: string): string[] {
    if (this.#searched.get(file)?.stamp !== stamp) {
      const text = orElse("", () => (statSync(file).size > LONGEST_SOURCE ? "" : readFileSync(file, "utf8")));
      this.#searched.set(file, { stamp, mentions: mentionsIn(file, text, root).filter(isOfBot) });
    }
    return this.#searched.get(file)!.mentions;
  }
}

export function stampOf(path: string): string | undefined {
  const stats = orElse(undefined, () => statSync(path, { throwIfNoEntry: false }));
  return stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : undefined;
}

/** A file may go at any moment, and the match that follows will say so. */
export function orElse<T>(fallback: T, read: () => T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

const roleOf = (path: string): Role => (languageOf(path) ? "code" : "data");

const isOfBot = (path: string) => !isJunk(basename(path)) && !isLeftover(path);

const filesIn = (folder: string) =>
  orElse([], () => listFolder(folder))
    .map(({ path }) => join(folder, path))
    .filter(isOfBot);

/** `line` is the bot as it was given. */
function rootsOf(bot: BotSource, line: string): Root[] {
  if (bot.kind === "house") return [];
  const given = [line, unquoted(line.trim())].find(kindOf);
  const player = given && isFolder(given) && orElse(undefined, () => robotPlayerIn(resolve(given)));
  const whole = given && (packageOf(player || resolve(given)) ?? given);
  const entry: Root[] = bot.kind === "source" ? [{ path: resolve(bot.file), role: "given" }] : [];
  if (whole) return [{ path: resolve(whole), role: "given" }, ...(isFolder(whole) ? entry : [])];
  // A command or a file's arguments may name more files. Java names a class without its ending, and Python's -m a module.
  const folders = [".", (bot.kind === "program" && bot.launch.botFolder) || "."];
  const named = wordsOf(line)
    .flatMap((word) => [word, `${word}.class`, `${word.replaceAll(".", "/")}.py`])
    .flatMap((word) => folders.map((folder) => resolve(folder, word)))
    .filter((path) => isFile(path) && !isLeftover(path));
  return [...entry, ...named.map((path, at): Root => ({ path, role: at === 0 ? "given" : roleOf(path) }))];
}
