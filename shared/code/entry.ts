import { InputError } from "../errors.ts";
import { LANGUAGES, languageOf } from "./languages.ts";
import { isRobotPlayer, runsItself, SeveralPlayers, type TextAt, usesApi } from "./robot-player.ts";

const NAMES: readonly string[] = Object.values(LANGUAGES).flatMap(({ entries }): readonly string[] => entries);

/** The starters' helpers, and declarations of types. */
const NEVER_AN_ENTRY = /(^|\/)ringside\.(py|java)$|\.d\.m?ts$/i;
export const NEEDS_BUILDING = /\.(c|cc|cpp|rs|go|zig)$/i;

export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
const depthOf = (path: string) => path.split("/").length;
const isJava = (path: string) => languageOf(path) === "java";
const rankOf = (path: string) =>
  NAMES.findIndex((name) => name.toLowerCase() === path.slice(folderOf(path).length).toLowerCase());

export const isEntryName = (path: string) => rankOf(path) >= 0;

/** The topmost file with an entry's name, or else the only source file. Throws an `InputError` if there is doubt. */
export function entryOf(paths: readonly string[], textAt: TextAt): string {
  const sources = paths.filter((path) => languageOf(path) && !NEVER_AN_ENTRY.test(path));
  const players = sources.filter((path) => isRobotPlayer(path, textAt));
  // Many a RobotPlayer has a base class named Bot.
  const servesPlayer = (path: string) => players.length > 0 && isJava(path) && !runsItself(textAt(path));
  const named = [...players, ...sources.filter((path) => isEntryName(path) && !servesPlayer(path))];
  const [entry] = named.sort((a, b) => depthOf(a) - depthOf(b) || rankOf(a) - rankOf(b));
  if (entry) {
    // One in a sub-package is part of the bot.
    if (players.includes(entry) && players.some((path) => !path.startsWith(folderOf(entry)))) {
      throw new SeveralPlayers(players.map((path) => folderOf(path).slice(0, -1)));
    }
    // A bot.js beside a bot.ts is no rival, as it was most likely compiled from it.
    const isRival = (path: string) => languageOf(path) !== languageOf(entry) || folderOf(path) !== folderOf(entry);
    const rival = named.find((path) => depthOf(path) === depthOf(entry) && isRival(path));
    if (rival) throw new InputError(`Either ${entry} or ${rival} could be the bot; remove or rename one of them.`);
    return entry;
  }
  if (sources.length === 1) return sources[0]!;
  if (sources.length === 0) throw noSource(paths);
  const names = sources.some((path) => isJava(path) && usesApi(textAt(path)))
    ? ["RobotPlayer.java"]
    : new Set(sources.map((path) => LANGUAGES[languageOf(path)!].entries[0]));
  throw new InputError(
    `Any of ${some(sources)} could be the bot; rename the one to start from to ${[...names].join(" or ")}.`,
  );
}

function noSource(paths: readonly string[]): InputError {
  const unbuilt = paths.find((path) => NEEDS_BUILDING.test(path));
  if (unbuilt) return new InputError(`${unbuilt} must first be built for WASI, as bot.wasm.`);
  const usual = Object.values(LANGUAGES).map(({ entries }) => entries[0]);
  const found = paths.length > 0 ? `only ${some(paths)}` : "nor any other file";
  return new InputError(`There is no file to start from (${usual.join(", ")}), ${found}.`);
}

const some = (paths: readonly string[]) =>
  paths.slice(0, 3).join(", ") + (paths.length > 3 ? ` and ${paths.length - 3} more` : "");
