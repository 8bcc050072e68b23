import { z } from "zod";
import type { Square } from "./geometry.ts";
import { ROUND_LIMIT, type Wave } from "./maps/map.ts";
import { type Side, TEAMS, TYPES } from "./robots.ts";

export type { Action, Order } from "./action.ts";

export const optionsSchema = z.strictObject({
  /** In place of the map's own limit. */
  rounds: z.int().min(1).max(ROUND_LIMIT).optional(),
  /** What becomes of a robot that is ordered to act before it is ready. */
  penalty: z.enum(["disintegrate", "forgive"]).default("disintegrate"),
});

const team = z.enum(TEAMS);
const type = z.enum(TYPES);
const place = { x: z.int(), y: z.int() };

const seenRobot = z.object({
  id: z.int(),
  team,
  type,
  ...place,
  health: z.number(),
  maxHealth: z.number(),
  damage: z.number(),
  /** For the team's own robots, as they will stand at that robot's turn. */
  coreDelay: z.number(),
  weaponDelay: z.number(),
  zombieInfection: z.int(),
  viperInfection: z.int(),
  /** These three are `null` for the robots of other teams. */
  coreReady: z.boolean().nullable(),
  weaponReady: z.boolean().nullable(),
  buildTurnsLeft: z.int().nullable(),
});

/** `index` is `y * width + x`. */
const tile = z.object({ index: z.int(), ...place, rubble: z.number(), parts: z.number() });

/** `id`, `team`, `x` and `y` are the sender's. `listeners[heardBy]` of the view has the ids of those who heard it. */
const heardSignal = z.object({ id: z.int(), team, ...place, message: z.array(z.int()).nullable(), heardBy: z.int() });

export const viewSchema = z.object({
  parts: z.number(),
  night: z.boolean(),
  /** The team's own in turn order, then the others in sight, row by row. */
  robots: z.array(seenRobot).meta({ key: "id" }),
  /** The squares in sight that hold rubble or parts, row by row. */
  terrain: z.array(tile).meta({ key: "index" }),
  signals: z.array(heardSignal),
  listeners: z.array(z.array(z.int())),
});

const piece = z.object({
  id: z.int(),
  team,
  type,
  ...place,
  health: z.int(),
  maxHealth: z.int(),
  condition: z.enum(["well", "unfinished", "bitten", "poisoned"]),
  /** The index of the square that it has just attacked, or -1. */
  aim: z.int(),
});

const grid = z.array(z.array(z.int()));

export const sceneSchema = z.object({
  round: z.int(),
  armageddon: z.boolean(),
  rubble: grid,
  parts: grid,
  robots: z.array(piece).meta({ key: "id" }),
  /** By seat: the parts that it has to spend. */
  stocks: z.array(z.int()),
  nextWave: z.object({ round: z.int(), count: z.int() }).nullable(),
});

const DEATHS = ["killed", "disintegrated", "penalised"] as const;

/** `robot` is whom it happened to, and `by` the team that did it. `count` is a wave's size, and otherwise 1. */
export const eventSchema = z.object({
  type: z.enum([...DEATHS, "risen", "activated", "resigned", "wave", "nightfall", "daybreak"]),
  robot: z.object({ team, type, ...place }).nullable(),
  by: team.nullable(),
  count: z.int(),
});

export type Penalty = z.infer<typeof optionsSchema>["penalty"];
export type SeenRobot = z.infer<typeof seenRobot>;
export type Tile = z.infer<typeof tile>;
export type View = z.infer<typeof viewSchema>;
export type Piece = z.infer<typeof piece>;
export type Scene = z.infer<typeof sceneSchema>;
export type Event = z.infer<typeof eventSchema>;

export type Setup = {
  team: Side;
  width: number;
  height: number;
  rounds: number;
  armageddon: boolean;
  penalty: Penalty;
  /** Where each team's archons start, sorted by x and then y. */
  archons: Record<Side, Square[]>;
  schedule: Wave[];
};
