import { type RobotType, WALKERS } from "../robots.ts";
import type { Placement, Wave } from "./map.ts";
import { INT_MAX, type MapFile, nameInFile } from "./parse.ts";

/** In Battlecode's XML format. `readMap` reads it back as it was, whether or not it can be played. */
export function writeMap(map: MapFile, name = ""): string {
  const { width, height, origin, seed, rounds, armageddon } = map;
  const rowsOf = (amounts: number[]) =>
    Array.from(
      { length: height },
      (_, y) => `<double-array>${amounts.slice(y * width, (y + 1) * width)}</double-array>`,
    );
  const lines = element("object-stream", {}, [
    ...element("game-map", { width, height, origin, seed, rounds, mapName: name, armageddon }, [
      ...element("initialRubble", {}, rowsOf(map.rubble)),
      ...element("initialParts", {}, rowsOf(map.parts)),
      ...element("zombieSpawnSchedule", {}, map.schedule.flatMap(linesOfWave)),
      ...element("initialRobots", {}, map.robots.flatMap(linesOfRobot)),
    ]),
  ]);
  return `${lines.join("\n")}\n`;
}

const linesOfRobot = ({ x, y, type, team }: Placement) =>
  element("initial-robot", { originOffsetX: x, originOffsetY: y, type: nameInFile(type), team: nameInFile(team) });

function linesOfWave(wave: Wave): string[] {
  // A file may count one type twice, and so reach more than one count can hold.
  const countsOf = (type: RobotType, count: number) =>
    Array.from({ length: Math.ceil(count / INT_MAX) }, (_, at) =>
      element("zombie-count", { type: nameInFile(type), count: Math.min(INT_MAX, count - at * INT_MAX) }),
    );
  return element("round", { number: wave.round }, WALKERS.flatMap((type) => countsOf(type, wave[type])).flat());
}

function element(name: string, attributes: object, inner: string[] = []): string[] {
  const tag = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(`${value}`)}"`)].join(" ");
  return inner.length > 0 ? [`<${tag}>`, ...inner.map((line) => `  ${line}`), `</${name}>`] : [`<${tag}/>`];
}

/** XML has no way to write most control characters. */
const escaped = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "").replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
