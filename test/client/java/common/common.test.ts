// The package battlecode.common, against the API that published entries were written for, and against the rules.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { DIRECTIONS, heading } from "../../../../shared/games/zombies/geometry.ts";
import { outbreakFactor } from "../../../../shared/games/zombies/outbreak.ts";
import { STATS } from "../../../../shared/games/zombies/robots.ts";
import { testWith } from "../../../support/needs.ts";
import { probe } from "./probe.ts";
import { MEMBERS, VALUES } from "./values.ts";

const test = testWith("javac");

/** A paragraph for each public type: its declaration, and then its members. An enum's `values` and `valueOf` go unsaid. */
const SURFACE = readFileSync(new URL("surface.txt", import.meta.url), "utf8")
  .trim()
  .split(/\n\s*\n/)
  .map((paragraph) => paragraph.split("\n").map((line) => line.trim()))
  .map((lines) => ({ name: /(?:class|enum|interface) (\w+)/.exec(lines[0])[1], lines }));
const surfaceOf = (name) => `Surface.of("${name}")`;

/** A label must be a constant of the compiler's, so one that is not fails the whole file. */
const LABELS = SURFACE.find(({ name }) => name === "GameConstants")
  .lines.slice(1)
  .map((line) => / (\w+) = (.*)/.exec(line))
  .map(([, name, value]) => {
    const label = `GameConstants.${name} == ${value} ? 1 : 0`;
    return `{ switch (1) { case ${label}: return "${name}"; default: return null; } }`;
  });

const constantOf = (type) => (type === "den" ? "ZOMBIEDEN" : type.toUpperCase());
const FIELDS = {
  cost: "partCost",
  buildTime: "buildTurns",
  health: "maxHealth",
  damage: "attackPower",
  range: "attackRadiusSquared",
  sight: "sensorRadiusSquared",
  moveDelay: "movementDelay",
  attackDelay: "attackDelay",
  cooldown: "cooldownDelay",
  ignoresRubble: "ignoresRubble",
};
const figuresOf = (type) => `list(${Object.values(FIELDS).map((field) => `${constantOf(type)}.${field}`)})`;
const riserOf = (type) => `${constantOf(type)}.turnsInto`;
/** The API has an archon's reach for repairs, and two figures that no rule uses. */
const ONLY_IN_JAVA = { archon: { range: 24, attackDelay: 1 }, ttm: { buildTime: 10 } };

const ROUNDS = Array.from({ length: 14 }, (_, level) => [300 * level, 300 * level + 299]).flat();
const factorsOf = (armageddon) =>
  `each(new Integer[] {${ROUNDS}}, round -> SCOUT.getOutbreakMultiplier(round, ${armageddon}))`;

const AROUND = "those(MapLocation.getAllMapLocationsWithinRadiusSq(at(0, 0), 100), to -> !to.equals(at(0, 0)))";
const HEADINGS = `each((Object[]) ${AROUND}, to -> list(to, at(0, 0).directionTo((MapLocation) to).ordinal()))`;

const EXPRESSIONS = [
  ...SURFACE.map(({ name }) => surfaceOf(name)),
  ...LABELS,
  ...Object.values(VALUES).flatMap((rows) => rows.map(([expression]) => expression)),
  ...Object.keys(STATS).flatMap((type) => [figuresOf(type), riserOf(type)]),
  ...[false, true].map(factorsOf),
  HEADINGS,
];

let found;
const probed = () => (found ??= probe(EXPRESSIONS, MEMBERS));
const textOf = (expression) => probed().values.get(expression);
const jsonOf = (expression) => JSON.parse(textOf(expression));

test("the package has the 13 types, and no other, not even a nested one", () => {
  expect(SURFACE).toHaveLength(13);
  expect(probed().classes.toSorted()).toEqual(SURFACE.map(({ name }) => name).sort());
});

test.for(SURFACE)("$name shows exactly its members", ({ name, lines }) => {
  expect(textOf(surfaceOf(name)).split(";").sort()).toEqual(lines.toSorted());
});

test("each of the 42 constants can be in a case label", () => {
  expect(new Set(LABELS.map(textOf).filter((name) => /^[A-Z_]+$/.test(name))).size).toBe(42);
});

test.for(Object.entries(VALUES))("%s behaves as in the contest", ([, rows]) => {
  expect(rows.map(([expression]) => [expression, textOf(expression)])).toEqual(rows);
});

test.for(Object.keys(STATS))("the figures of the %s are those of the rules", (type) => {
  const stats = { ...STATS[type], ...ONLY_IN_JAVA[type] };
  const wanted = Object.keys(FIELDS).map((name) => (stats[name] === Infinity ? -1 : stats[name]));
  expect(jsonOf(figuresOf(type))).toEqual(wanted);
  expect(textOf(riserOf(type))).toBe(stats.risesAs?.toUpperCase() ?? "null");
});

test("outbreaks are those of the rules, on the first and last round of each level", () => {
  for (const armageddon of [false, true])
    expect(jsonOf(factorsOf(armageddon))).toEqual(ROUNDS.map((round) => outbreakFactor(round, armageddon)));
});

test("headings are those of the rules, to every square within 10", () => {
  const headings = jsonOf(HEADINGS);
  expect(headings).toHaveLength(316);
  for (const [[x, y], way] of headings) expect(DIRECTIONS[way], `${x}, ${y}`).toBe(heading({ x: 0, y: 0 }, { x, y }));
});
