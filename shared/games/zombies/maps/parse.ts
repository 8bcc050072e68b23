import { quote } from "../../../input.ts";
import { indexOf, type Size } from "../geometry.ts";
import { isUndead, sidesOf, TEAMS, TYPES, WALKERS } from "../robots.ts";
import { emptyWave, type GameMap, type Placement, ROUND_LIMIT, type Wave } from "./map.ts";
import { XmlReader } from "./xml.ts";

export const SIDE_LIMIT = 100;
/** A scene has each square's rubble, and all the parts that a team has collected, as exact whole numbers. */
export const RUBBLE_LIMIT = 1e15;
export const PARTS_LIMIT = 1e11;
export const INT_MAX = 2 ** 31 - 1;
const DECIMAL = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export const nameInFile = (name: string) => (name === "den" ? "ZOMBIEDEN" : name.toUpperCase());

const byName = <Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [nameInFile(name), name]));

const TYPE_NAMES = byName(TYPES);
const WALKER_NAMES = byName(WALKERS);
const TEAM_NAMES = byName(TEAMS);

/** `origin` means nothing here, but Battlecode's own engine needs it. */
export type MapFile = GameMap & { origin: string };

/** Reads a map in Battlecode's XML format. */
export function parseMap(text: string): GameMap {
  const { origin: _, ...map } = readMap(text, objectionTo);
  return map;
}

/** Why a map cannot have this robot. */
export function objectionTo({ type, team }: Pick<Placement, "type" | "team">, armageddon: boolean): string | undefined {
  if (team === "zombie" && !isUndead(type)) return `team ${team} cannot have a robot of type ${type}`;
  return armageddon && team === "B" ? "an Armageddon map has no robots of team B" : undefined;
}

/** With nothing to `object`, it also reads a map that is still being drawn, and cannot yet be played. */
export function readMap(text: string, object?: typeof objectionTo): MapFile {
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
    origin: map.attribute("origin", "0,0"),
    seed: map.integer("seed", -INT_MAX - 1, INT_MAX),
    rounds: map.integer("rounds", 1, ROUND_LIMIT),
    armageddon,
    rubble: readGrid(rubble, size, RUBBLE_LIMIT),
    parts: readGrid(parts, size, PARTS_LIMIT),
    robots: robots ? readRobots(robots, size, (robot) => object?.(robot, armageddon)) : [],
    schedule: schedule ? readSchedule(schedule) : [],
  };
}

export const mapWarnings = (text: string): string[] => archonWarnings(parseMap(text)).map((cause) => `${cause}.`);

/** The original plays such a map, but a team's robots may as well have been given the wrong letter. */
export function archonWarnings(map: GameMap): string[] {
  return sidesOf(map)
    .filter((side) => !map.robots.some(({ type, team }) => type === "archon" && team === side))
    .map((side) => `team ${side} starts with no archon, so it cannot build, and cannot be destroyed`);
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

function readRobots(list: XmlReader, size: Size, object: (robot: Placement) => string | undefined): Placement[] {
  const taken = new Map<number, XmlReader>();
  return list.children("initial-robot").map((element): Placement => {
    const x = element.integer("originOffsetX", 0, size.width - 1);
    const y = element.integer("originOffsetY", 0, size.height - 1);
    const type = element.choice("type", TYPE_NAMES);
    const team = element.choice("team", TEAM_NAMES);
    const objection = object({ x, y, type, team });
    if (objection) element.fail(objection);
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
