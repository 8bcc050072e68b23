import { BLOCKING_RUBBLE, SLOWING_RUBBLE } from "../../../../shared/games/zombies/formulas.ts";
import { indexOf, isOnMap, type Square } from "../../../../shared/games/zombies/geometry.ts";
import zombies from "../../../../shared/games/zombies/index.ts";
import { generate } from "../../../../shared/games/zombies/maps/generate.ts";
import { namedMaps } from "../../../../shared/games/zombies/maps/named.ts";
import {
  type MapFile,
  objectionTo,
  PARTS_LIMIT,
  RUBBLE_LIMIT,
  readMap,
  SIDE_LIMIT,
} from "../../../../shared/games/zombies/maps/parse.ts";
import { reviewMap } from "../../../../shared/games/zombies/maps/review.ts";
import { imageOfTeam, symmetriesFor, symmetryOf } from "../../../../shared/games/zombies/maps/symmetry.ts";
import { writeMap } from "../../../../shared/games/zombies/maps/write.ts";
import { typeNameOf } from "../../../../shared/games/zombies/names.ts";
import { isUndead, type RobotType, sidesOf, TEAMS, type Team, TYPES } from "../../../../shared/games/zombies/robots.ts";
import { optionsSchema } from "../../../../shared/games/zombies/schemas.ts";
import { capitalised } from "../../../../shared/words.ts";
import { type Brush, type Dab, type Kit, resizedGrid, shiftOf } from "./kit.ts";
import { ZombiesSettings } from "./zombies-settings.tsx";

const ORIGIN = "0,0";
const NO_ROBOT = { brush: "no robot" };
const OPTIONS = optionsSchema.parse({});

const robotBrush = (type: RobotType): Brush => ({
  label: capitalised(typeNameOf(type)),
  ink: { brush: type, team: isUndead(type) ? "zombie" : type === "archon" ? "A" : "neutral" },
  isPiece: true,
  teams: TEAMS.filter((team) => !objectionTo({ type, team }, false)),
});

const brushes: Brush[] = [
  {
    label: "Rubble",
    ink: { brush: "rubble", amount: 500 },
    amounts: {
      usual: [SLOWING_RUBBLE, BLOCKING_RUBBLE, 500, 5000],
      max: RUBBLE_LIMIT,
      hint: `From ${SLOWING_RUBBLE} it slows, and from ${BLOCKING_RUBBLE} it blocks.`,
    },
  },
  {
    label: "Parts",
    ink: { brush: "parts", amount: 20 },
    amounts: { usual: [10, 20, 50, 100], max: PARTS_LIMIT, hint: "An archon picks them up." },
  },
  ...[...new Set<RobotType>(["archon", "den", ...TYPES])].map(robotBrush),
  { label: "Bare ground", ink: { brush: "ground" } },
];

const robotsByIndex = (map: MapFile) => new Map(map.robots.map((robot) => [indexOf(map, robot), robot]));

const indexes = new WeakMap<MapFile, ReturnType<typeof robotsByIndex>>();

function robotAt(map: MapFile, square: Square) {
  if (!indexes.has(map)) indexes.set(map, robotsByIndex(map));
  return indexes.get(map)!.get(indexOf(map, square));
}

/** Robots keep their order, which is that of their turns. */
function painted(map: MapFile, dabs: Dab[]): MapFile {
  const layers = { rubble: [...map.rubble], parts: [...map.parts] };
  const robots = robotsByIndex(map);
  for (const { x, y, ink, isImage } of dabs) {
    const { brush, amount } = ink;
    const at = indexOf(map, { x, y });
    if (brush === "rubble" || brush === "parts") layers[brush][at] = amount!;
    else if (ink.team) {
      const team = isImage && !map.armageddon ? imageOfTeam(ink.team as Team) : (ink.team as Team);
      robots.set(at, { x, y, type: brush as RobotType, team });
    } else {
      robots.delete(at);
      if (brush === "ground") layers.rubble[at] = layers.parts[at] = 0;
    }
  }
  return { ...map, ...layers, robots: [...robots.values()] };
}

export const zombiesKit: Kit<MapFile> = {
  game: zombies,
  sideLimit: SIDE_LIMIT,
  usualSize: { width: 32, height: 32 },
  brushes,
  Settings: ZombiesSettings,

  read: (text) => readMap(text),
  write: writeMap,
  blank({ width, height }) {
    const nothing = Array<number>(width * height).fill(0);
    const terms = { origin: ORIGIN, seed: 0, rounds: 3000, armageddon: false };
    return { width, height, ...terms, rubble: nothing, parts: nothing, robots: [], schedule: [] };
  },
  generated: (seed, name) => ({ ...(name ? namedMaps[name]! : generate)(seed), origin: ORIGIN }),

  sizeOf: ({ width, height }) => ({ width, height }),
  resized(map, size, anchor) {
    const { width, height } = map;
    const rowsOf = (layer: number[]) =>
      Array.from({ length: height }, (_, y) => layer.slice(y * width, (y + 1) * width));
    const resized = (layer: number[]) => resizedGrid(rowsOf(layer), size, anchor, 0).flat();
    const shift = shiftOf(map, size, anchor);
    const moved = map.robots.map((robot) => ({ ...robot, x: robot.x + shift.x, y: robot.y + shift.y }));
    const robots = moved.filter((robot) => isOnMap(size, robot));
    return { ...map, ...size, rubble: resized(map.rubble), parts: resized(map.parts), robots };
  },
  symmetriesOf: (map) =>
    symmetriesFor(map).map(({ name, imageOf }) => ({ name, imagesOf: (cell) => [imageOf(map, cell)] })),
  symmetryOf: (map) => symmetryOf(map.armageddon ? { ...map, robots: [] } : map)?.name,
  painted,
  inksAt(map, square) {
    const [at, robot] = [indexOf(map, square), robotAt(map, square)];
    const piece = robot ? { brush: robot.type, team: robot.team } : NO_ROBOT;
    return [{ brush: "rubble", amount: map.rubble[at]! }, { brush: "parts", amount: map.parts[at]! }, piece];
  },
  eraserOf: (ink) => (ink.team ? NO_ROBOT : ink.amount === undefined ? ink : { ...ink, amount: 0 }),

  describe(map, square) {
    const [at, robot] = [indexOf(map, square), robotAt(map, square)];
    const things = [
      robot && `${typeNameOf(robot.type)} of team ${robot.team}`,
      ...(["rubble", "parts"] as const).map((layer) => map[layer][at] && `${map[layer][at]} ${layer}`),
    ];
    return things.filter(Boolean).join(", ") || "bare ground";
  },
  review: reviewMap,
  sceneOf: (map) => zombies.scene(zombies.start({ seed: "0", seats: sidesOf(map).length, options: OPTIONS, map })),
  seatsOf(map) {
    const seats = sidesOf(map).length;
    return { min: seats, max: seats, usual: seats };
  },
};
