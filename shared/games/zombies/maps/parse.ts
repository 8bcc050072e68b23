import { quote } from "../../../input.ts";
import { indexOf, type Size } from "../geometry.ts";
import { isUndead, sidesOf, TEAMS, TYPES, WALKERS } from "../robots.ts";
import { emptyWave, type GameMap, type Placement, ROUND_LIMIT, type Wave } from "./map.ts";
import { XmlReader } from "./xml.ts";

const SIDE_LIMIT = 100;
/** A scene has each square's rubble, and all the parts that a team has collected, as exact whole numbers. */
const RUBBLE_LIMIT = 1e15;
const PARTS_LIMIT = 1e11;
const INT_MAX = 2 ** 31 - 1;
const DECIMAL = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

const byName = <Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name === "den" ? "ZOMBIEDEN" : name.toUpperCase(), name]));

const TYPE_NAMES = byName(TYPES);
const WALKER_NAMES = byName(WALKERS);
const TEAM_NAMES = byName(TEAMS);

/** Reads a map in Battlecode's XML format. */
export function parseMap(text: string): GameMap {
  const root = XmlReader.parse(text);
  if (root.name !== "object-stream") root.fail(`a map starts with <object-stream>, not ${quote(root.name)}`);
  const map = root.sections("game-map")[0] ?? root.fail("<object-stream> has no <game-map>");
  const [rubble, parts, schedule, robots] = map.sections(
    "initialRubble",
    "initialParts",
    "zombieSpawnSchedule",
    "initialRobots",
  );
  const size = { width: map.integer("width", 1, SIDE_LIMIT), height: map.integer("height", 1, SIDE_LIMIT) };
  const armageddon = map.choice("armageddon", { true: true, false: false }, "false");
  return {
    ...size,
    seed: map.integer("seed", -INT_MAX - 1, INT_MAX),
    rounds: map.integer("rounds", 1, ROUND_LIMIT),
    armageddon,
    rubble: readGrid(rubble, size, RUBBLE_LIMIT),
    parts: readGrid(parts, size, PARTS_LIMIT),
    robots: robots ? readRobots(robots, size, armageddon) : [],
    schedule: schedule ? readSchedule(schedule) : [],
  };
}

/** The original plays such a map, but a team's robots may as well have been given the wrong letter. */
export function mapWarnings(text: string): string[] {
  const map = parseMap(text);
  return sidesOf(map)
    .filter((side) => !map.robots.some(({ type, team }) => type === "archon" && team === side))
    .map((side) => `team ${side} starts with no archon, so it cannot build, and cannot be destroyed.`);
}

function readGrid(grid: XmlReader | undefined, { width, height }: Size, limit: number): number[] {
  const rows = grid?.children("double-array") ?? [];
  if (!grid || (rows.length === 0 && grid.text.trim() === "")) return Array(width * height).fill(0);
  if (rows.length !== height) grid.fail(`<${grid.name}> has ${rows.length} rows, but the map's height is ${height}`);
  return rows.flatMap((row, y) => {
    const cells = row.text.split(",").map((cell) => cell.trim());
    if (cells.at(-1) === "") cells.pop();
    if (cells.length !== width) {
      row.fail(`row ${y} of <${grid.name}> has ${cells.length} numbers, but the map's width is ${width}`);
    }
    return cells.map((cell, x) => {
      if (DECIMAL.test(cell) && +cell <= limit) return +cell;
      return row.fail(`(${x}, ${y}) of <${grid.name}> is ${quote(cell)}, but must be from 0 to ${limit}`);
    });
  });
}

function readRobots(list: XmlReader, size: Size, armageddon: boolean): Placement[] {
  const taken = new Map<number, XmlReader>();
  return list.children("initial-robot").map((element): Placement => {
    const x = element.integer("originOffsetX", 0, size.width - 1);
    const y = element.integer("originOffsetY", 0, size.height - 1);
    const type = element.choice("type", TYPE_NAMES);
    const team = element.choice("team", TEAM_NAMES);
    if (team === "zombie" && !isUndead(type)) element.fail(`team ${team} cannot have a robot of type ${type}`);
    if (armageddon && team === "B") element.fail("an Armageddon map has no robots of team B");
    const rival = taken.get(indexOf(size, { x, y }));
    if (rival) element.fail(`two robots stand on the square (${x}, ${y}); the other is on line ${rival.line}`);
    taken.set(indexOf(size, { x, y }), element);
    return { x, y, type, team };
  });
}

function readSchedule(schedule: XmlReader): Wave[] {
  const waves = new Map<number, Wave>();
  for (const element of schedule.children("round")) {
    const round = element.integer("number", 0, INT_MAX);
    const wave = waves.get(round) ?? emptyWave(round);
    waves.set(round, wave);
    for (const count of element.children("zombie-count")) {
      wave[count.choice("type", WALKER_NAMES)] += count.integer("count", 0, INT_MAX);
    }
  }
  return [...waves.values()].sort((a, b) => a.round - b.round);
}
