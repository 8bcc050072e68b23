import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { isJunk } from "../../../shared/code/junk.ts";
import { InputError } from "../../../shared/errors.ts";
import type { Game } from "../../../shared/games/game.ts";
import { type MapChoice, openMap } from "../../../shared/match/spec.ts";
import { isFile, isFolder, withFile } from "../../files.ts";
import { isLeftover } from "../local/leftovers.ts";
import { checkMap, isNamedMap, readMap } from "../local/settings.ts";

/** The most files in a folder of maps. */
const FOLDER_LIMIT = 1000;

/** `argument` is what `--map` takes for this map alone. */
export type GivenMap = { map: MapChoice; argument: string };

const leaveOut = (why: string) => console.error(`Left out ${why}`);

/** The maps that `--map` stands for, in order. Two have one name only if they are one map. */
export function findMaps(game: Game, given: readonly string[] = []): GivenMap[] {
  const found = given.flatMap((argument) =>
    isFolder(argument) && !isNamedMap(game, argument)
      ? mapsIn(game, argument)
      : { argument, map: readMap(game, argument) },
  );
  const places = new Map<string, Set<string>>();
  for (const { map, argument } of found) {
    const place = map.text === undefined ? "the game" : resolve(argument);
    places.set(map.name, (places.get(map.name) ?? new Set()).add(place));
  }
  const maps = found.map(({ map, argument }) => {
    const isAmbiguous = map.text !== undefined && places.get(map.name)!.size > 1;
    return { argument, map: isAmbiguous ? { ...map, name: argument.slice(-255) } : map };
  });
  for (const { map } of maps) checkMap(game, map);
  return maps;
}

/** A folder may also hold notes and licences, so a file that is no map is named and left out. */
function mapsIn(game: Game, folder: string): GivenMap[] {
  const names = withFile(folder, "read", () => readdirSync(folder)).filter(
    (name) => !isJunk(name) && !isLeftover(name),
  );
  if (names.length > FOLDER_LIMIT) {
    throw new InputError(`A folder of maps may hold ${FOLDER_LIMIT} files, and ${folder} has ${names.length}.`);
  }
  const maps = names.sort(new Intl.Collator("en", { numeric: true }).compare).flatMap((name) => {
    const path = join(folder, name);
    // In the working folder, a file's bare name may be that of a named map.
    const argument = isNamedMap(game, path) ? `./${path}` : path;
    try {
      if (!isFile(argument)) throw new InputError(`${name}: It is no file; give a folder a --map of its own.`);
      const map = readMap(game, argument);
      openMap(game, map, "");
      return { argument, map };
    } catch (error) {
      if (!(error instanceof InputError) || !game.maps) throw error;
      leaveOut(error.message.startsWith(`${name}: `) ? error.message : `${name}: ${error.message}`);
      return [];
    }
  });
  if (maps.length === 0) throw new InputError(`The folder ${folder} holds no map of ${game.name}.`);
  return maps;
}

/** Leaves out, and names, those for which `check` throws an `InputError`. If that is all of them, it throws the first. */
export function mapsThatFit(maps: readonly GivenMap[], check: (map: MapChoice) => unknown): GivenMap[] {
  const misfits = new Map<GivenMap, InputError>();
  for (const given of maps) {
    try {
      check(given.map);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      misfits.set(given, error);
    }
  }
  if (maps.length > 0 && misfits.size === maps.length) throw misfits.get(maps[0]!);
  const byCause = new Map<string, Set<string>>();
  for (const [{ map }, { message }] of misfits) byCause.set(message, (byCause.get(message) ?? new Set()).add(map.name));
  for (const [cause, names] of byCause) leaveOut(`${[...names].join(", ")}: ${cause}`);
  return maps.filter((given) => !misfits.has(given));
}
