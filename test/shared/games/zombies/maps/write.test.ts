import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyWave, ROUND_LIMIT } from "../../../../../shared/games/zombies/maps/map.ts";
import {
  INT_MAX,
  PARTS_LIMIT,
  parseMap,
  RUBBLE_LIMIT,
  readMap,
} from "../../../../../shared/games/zombies/maps/parse.ts";
import { reviewMap } from "../../../../../shared/games/zombies/maps/review.ts";
import { writeMap } from "../../../../../shared/games/zombies/maps/write.ts";
import { TEAMS, TYPES, WALKERS } from "../../../../../shared/games/zombies/robots.ts";
import { mapsIn, NO_OFFICIAL, OFFICIAL, SAMPLES } from "../../../../support/zombies-recordings.ts";
import { drawnMap } from "../drawing.ts";

const side = fc.integer({ min: 1, max: 5 });
const count = fc.oneof(fc.nat(3), fc.nat(3 * INT_MAX));
const wave = fc.record({ round: fc.nat(INT_MAX), ...Object.fromEntries(WALKERS.map((type) => [type, count])) });

const maps = fc.tuple(side, side).chain(([width, height]) => {
  const grid = (max) =>
    fc.array(fc.double({ min: 0, max, noNaN: true }), { minLength: width * height, maxLength: width * height });
  const robot = fc.record({
    ...{ x: fc.nat(width - 1), y: fc.nat(height - 1) },
    ...{ type: fc.constantFrom(...TYPES), team: fc.constantFrom(...TEAMS) },
  });
  return fc.record({
    ...{ width: fc.constant(width), height: fc.constant(height), origin: fc.string().map((text) => text.trim()) },
    ...{ seed: fc.integer(), rounds: fc.integer({ min: 1, max: ROUND_LIMIT }), armageddon: fc.boolean() },
    ...{ rubble: grid(RUBBLE_LIMIT), parts: grid(PARTS_LIMIT) },
    robots: fc.uniqueArray(robot, { selector: ({ x, y }) => `${x} ${y}`, maxLength: Math.min(4, width * height) }),
    schedule: fc
      .uniqueArray(wave, { selector: ({ round }) => round })
      .map((all) => all.sort((a, b) => a.round - b.round)),
  });
});

test("any map is read back as it was written, under any name, and has a fault just if the game refuses it", () => {
  const check = ({ origin, ...map }, name) => {
    const text = writeMap({ ...map, origin }, name);
    expect(readMap(text)).toEqual({ ...map, origin });
    const fault = reviewMap(map).find(({ level }) => level === "fault");
    if (fault) expect(() => parseMap(text)).toThrow(fault.cause);
    else expect(parseMap(text)).toEqual(map);
  };
  fc.assert(fc.property(maps, fc.string({ unit: "binary" }), check), { seed: 1, numRuns: 300 });
});

function expectKept(folder) {
  const files = mapsIn(folder);
  expect(files.length).toBeGreaterThan(0);
  for (const { name, file } of files) {
    const text = readFileSync(file, "utf8");
    const saved = writeMap(readMap(text), name);
    expect(JSON.stringify(parseMap(saved)), name).toBe(JSON.stringify(parseMap(text)));
    expect(writeMap(readMap(saved), name), name).toBe(saved);
    expect(saved, name).toContain(/origin="[^"]*"/.exec(text)[0]);
  }
}

test("each sample map loses nothing by being opened and saved", () => expectKept(SAMPLES));

test("nor does any official map", ({ skip }) => {
  skip(!OFFICIAL, NO_OFFICIAL);
  expectKept(OFFICIAL);
});

const WAVE = { schedule: [{ ...emptyWave(10), bigzombie: 1 }] };

test.for([
  ["A D a", WAVE, []],
  ["A . a", { armageddon: true }, [["fault", "an Armageddon map has no robots of team B", [2]]]],
  ["A . A", { armageddon: true }, []],
  [
    ". . .",
    {},
    ["A", "B"].map((team) => ["warning", expect.stringContaining(`team ${team} starts with no archon`), []]),
  ],
  ["A A # . . a a", {}, [["note", "the map is not symmetric in 2 squares, so it may favour one team", [2, 4]]]],
  ["A D a", {}, [["note", "there are no waves, so the dens release nothing", [1]]]],
  ["A . a", WAVE, [["note", "there are waves, but the zombies have no den to release them", []]]],
  ["A D a", { ...WAVE, rounds: 10 }, [["note", "1 wave would come after the last round", []]]],
  ["A D a", { ...WAVE, rounds: 11 }, []],
])("the review of %s with %j", ([drawing, more, findings]) => {
  const found = reviewMap(drawnMap(drawing, more));
  expect(found.map(({ level, cause, cells }) => [level, cause, cells.map(({ x }) => x)])).toEqual(findings);
});
