import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Game } from "../../../shared/games/game.ts";
import { parseJson } from "../../../shared/json.ts";
import { MAP_LIMIT, type MapChoice, type MatchRequest, mapWarnings } from "../../../shared/match/spec.ts";
import { readUserText } from "../../files.ts";
import type { MatchFlags } from "../flags.ts";

/** All of a local match's request but its players and seed. */
export function settingsOf(game: Game, flags: MatchFlags): Omit<MatchRequest, "players" | "seed"> {
  const options = Object.fromEntries((flags.set ?? []).map(([key, value]) => [key, parseJson(value) ?? value]));
  return {
    options: { ...options, rounds: flags.rounds ?? options.rounds },
    map: flags.map === undefined ? null : findMap(game, flags.map),
    budgetFactor: flags.budgetFactor,
    clock: {
      tickMs: 0,
      ...(flags.deadline && { deadlineMs: flags.deadline }),
      ...(flags.bank !== undefined && { bankMs: flags.bank }),
    },
  };
}

/** Prints the game's warnings about a file. */
export function findMap(game: Game, map: string): MapChoice {
  const named = Object.hasOwn(game.maps?.named ?? {}, map) || !(existsSync(map) || /[./\\]/.test(map));
  const found = named ? { name: map } : { name: basename(map), text: readUserText(map, MAP_LIMIT) };
  for (const warning of mapWarnings(game, [found])) console.error(`Warning: ${warning}`);
  return found;
}
