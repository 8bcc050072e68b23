import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import game from "../../shared/games/zombies/index.ts";

export const SAMPLES = fileURLToPath(new URL("../fixtures/zombies", import.meta.url));

/** The official maps and their recordings are GPL-3.0, so they are kept outside the project. */
export const OFFICIAL = process.env.RINGSIDE_ZOMBIES_DATA;
export const NO_OFFICIAL = "no official Battlecode maps in RINGSIDE_ZOMBIES_DATA";

function filesIn(folder, subfolder, extension) {
  const names = folder ? readdirSync(join(folder, subfolder)).filter((name) => name.endsWith(extension)) : [];
  return names.map((name) => ({ name: basename(name, extension), file: join(folder, subfolder, name) }));
}

export const recordingsIn = (folder) => filesIn(folder, "recordings", ".jsonl.gz");
export const mapsIn = (folder) => filesIn(folder, "maps", ".xml");

export function readRecording(file) {
  const [header, ...rounds] = gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { result } = rounds.pop();
  const mapFile = join(dirname(dirname(file)), header.map);
  const map = game.maps.parse(readFileSync(mapFile, "utf8"));
  const sides = map.armageddon ? ["A"] : ["A", "B"];
  return {
    mapFile,
    map,
    sides,
    rounds: rounds.map(({ orders, ...rest }) => ({ ...rest, actions: sides.map((side) => orders[side]) })),
    result: { ...result, winner: result.winner === "zombie" ? null : sides.indexOf(result.winner) },
  };
}

export function startRecording({ map, sides }, options = {}) {
  return game.start({ seed: game.maps.ownSeed(map), seats: sides.length, options: game.options.parse(options), map });
}
