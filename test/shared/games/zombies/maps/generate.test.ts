import { expect, test } from "vitest";
import { generate, generateArmageddon } from "../../../../../shared/games/zombies/maps/generate.ts";
import { namedMaps } from "../../../../../shared/games/zombies/maps/named.ts";
import { parseMap } from "../../../../../shared/games/zombies/maps/parse.ts";
import { symmetryOf } from "../../../../../shared/games/zombies/maps/symmetry.ts";
import { checksumOf } from "../../../../../shared/hash.ts";
import { xmlOf } from "../xml.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));
const ofType = ({ robots }, wanted) => robots.filter(({ type }) => type === wanted);

function reachable({ width, height, rubble }, start) {
  const reached = new Set([start.y * width + start.x]);
  for (const index of reached) {
    for (let near = 0; near < 9; near++) {
      const x = (index % width) + (near % 3) - 1;
      const y = Math.floor(index / width) + Math.floor(near / 3) - 1;
      if (x >= 0 && y >= 0 && x < width && y < height && rubble[y * width + x] < 100) reached.add(y * width + x);
    }
  }
  return ({ x, y }) => reached.has(y * width + x);
}

function expectPlayable(map) {
  const [archons, dens] = [ofType(map, "archon"), ofType(map, "den")];
  const gaps = archons
    .filter(({ team }) => team === "A")
    .flatMap((a) => dens.map((d) => Math.hypot(a.x - d.x, a.y - d.y)));
  expect(JSON.stringify(parseMap(xmlOf(map)).rubble)).toBe(JSON.stringify(map.rubble));
  expect([...archons, ...dens].every(reachable(map, archons[0]))).toBe(true);
  expect(Math.min(...gaps)).toBeGreaterThan(7);
  expect(Math.min(dens.length, map.schedule.length, Math.max(...map.parts), Math.max(...map.rubble))).toBeGreaterThan(
    1,
  );
}

test("generated maps are symmetric, 30 to 80 a side, and playable on foot", () => {
  const maps = seeds(60).map((seed) => generate(seed));
  for (const map of maps) {
    expectPlayable(map);
    expect([map.width, map.height].every((side) => side >= 30 && side <= 80)).toBe(true);
    expect(map.robots.some(({ team }) => team === "neutral")).toBe(true);
  }
  const symmetries = new Set(maps.map(symmetryOf));
  expect([symmetries.size, symmetries.has(undefined)]).toEqual([5, false]);
});

test("generated Armageddon maps have two archons of A among many dens", () => {
  for (const map of seeds(15).map(generateArmageddon)) {
    expectPlayable(map);
    expect(map.robots.filter(({ team }) => team === "A")).toHaveLength(2);
    expect(ofType(map, "den").length).toBeGreaterThanOrEqual(20);
  }
});

test("four named maps are fixed, and the others follow the seed", () => {
  const fixed = Object.keys(namedMaps).filter((name) => xmlOf(namedMaps[name]("1")) === xmlOf(namedMaps[name]("2")));
  expect(fixed).toEqual(["skirmish", "citadel", "labyrinth", "wasteland"]);
});

test("what a seed makes stays the same, since replays hold only the seed", () => {
  const maps = [...Object.values(namedMaps).map((make) => make("1")), ...seeds(8).map((seed) => generate(seed))];
  expect(checksumOf(maps.map(xmlOf).join())).toMatchInlineSnapshot(`"fe38e977"`);
});
