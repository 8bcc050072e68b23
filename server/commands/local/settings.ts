import { existsSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { callGame } from "../../../shared/games/failure.ts";
import type { Game } from "../../../shared/games/game.ts";
import { parseJson } from "../../../shared/json.ts";
import { MAP_LIMIT, type MapChoice, type MatchRequest, mapWarnings, openMap } from "../../../shared/match/spec.ts";
import { readUserText } from "../../files.ts";
import type { MatchFlags } from "../flags.ts";

/** All of a local match's request but its players and seed. */
export function settingsOf(game: Game, flags: MatchFlags): Omit<MatchRequest, "players" | "seed"> {
  const options = Object.fromEntries((flags.set ?? []).map(([key, value]) => [key, parseJson(value) ?? value]));
  return {
    options: { ...options, rounds: flags.rounds ?? options.rounds },
    map: flags.map === undefined ? null : checkMap(game, readMap(game, flags.map)),
    budgetFactor: flags.budgetFactor,
    clock: {
      tickMs: 0,
      ...(flags.deadline && { deadlineMs: flags.deadline }),
      ...(flags.bank !== undefined && { bankMs: flags.bank }),
    },
  };
}

export const isNamedMap = (game: Game, argument: string) => Object.hasOwn(game.maps?.named ?? {}, argument);

export function readMap(game: Game, argument: string): MapChoice {
  const isThere = existsSync(argument);
  if (!isThere && argument.includes("*")) throw new InputError(`There is no file ${argument}; give the maps' folder.`);
  if (isNamedMap(game, argument) || !(isThere || /[./\\]/.test(argument))) return { name: argument };
  return { name: basename(argument), text: readUserText(argument, MAP_LIMIT) };
}

/** Throws for a map that does not open, and prints the game's warnings about one that does. */
export function checkMap(game: Game, map: MapChoice): MapChoice {
  if (map.text !== undefined || !isNamedMap(game, map.name)) callGame("maps", () => openMap(game, map, ""));
  for (const warning of mapWarnings(game, [map])) console.error(`Warning: ${warning}`);
  return map;
}
