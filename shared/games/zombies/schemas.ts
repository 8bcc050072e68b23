import { z } from "zod";
import type { Square } from "./geometry.ts";
import { ROUND_LIMIT, type Wave } from "./maps/map.ts";
import { SIDES, type Side, TEAMS, TYPES } from "./robots.ts";

export type { Action, Order } from "./action.ts";

export const optionsSchema = z.strictObject({
  /** In place of the map's own limit. */
  rounds: z.int().min(1).max(ROUND_LIMIT).optional(),
  /** What becomes of a robot that is ordered to act before it is ready. */
  penalty: z.enum(["disintegrate", "forgive"]).default("disintegrate"),
});

const team = z.enum(TEAMS);
const type = z.enum(TYPES);
const place = {
  /** The column, from 0 in the west. */
  x: z.int(),
  /** The row, from 0 in the north. */
  y: z.int(),
};

const seenRobot = z.object({
  /** It keeps this for life. Orders are given by it. */
  id: z.int(),
  /** Whose it is. */
  team,
  /** What it is, and so its row of `STATS`. */
  type,
  ...place,
  /** It dies at 0. */
  health: z.number(),
  /** The health that it began with. */
  maxHealth: z.number(),
  /** What one of its attacks does. */
  damage: z.number(),
  /** It can move, clear, build or activate below 1. For your own robots, as it will stand at their turn. */
  coreDelay: z.number(),
  /** It can attack below 1. For your own robots, as it will stand at their turn. */
  weaponDelay: z.number(),
  /** The turns for which a zombie's bite still infects it. If it dies infected, it rises as a zombie. */
  zombieInfection: z.int(),
  /** The turns for which a viper's poison still infects and hurts it. */
  viperInfection: z.int(),
  /** Whether it can move, clear, build or activate in this turn. `null` for other teams' robots. */
  coreReady: z.boolean().nullable(),
  /** Whether it can attack in this turn. `null` for other teams' robots. */
  weaponReady: z.boolean().nullable(),
  /** 0 once it is finished. `null` for other teams' robots. */
  buildTurnsLeft: z.int().nullable(),
});

const tile = z.object({
  /** `y * width + x`. */
  index: z.int(),
  ...place,
  /** From 50 it slows most robots, and from 100 it blocks them. */
  rubble: z.number(),
  /** An archon collects them by moving here. */
  parts: z.number(),
});

const heardSignal = z.object({
  /** The sender's id. `x` and `y` are where it stood. */
  id: z.int(),
  /** The sender's team. */
  team,
  ...place,
  /** Two integers, or `null` for a plain signal. */
  message: z.array(z.int()).nullable(),
  /** `listeners[heardBy]` of the view has the ids of those who heard it. */
  heardBy: z.int(),
});

const squares = z.array(z.object(place));
const wave = z.object({
  round: z.int(),
  standardzombie: z.int(),
  rangedzombie: z.int(),
  fastzombie: z.int(),
  bigzombie: z.int(),
});

export const setupSchema = z.object({
  team: z.enum(SIDES),
  width: z.int(),
  height: z.int(),
  rounds: z.int(),
  armageddon: z.boolean(),
  penalty: optionsSchema.shape.penalty.unwrap(),
  archons: z.object({ A: squares, B: squares }),
  schedule: z.array(wave),
}) satisfies z.ZodType<Setup>;

export const viewSchema = z.object({
  /** What the team has to spend. */
  parts: z.number(),
  /** Whether it is night, which comes only in Armageddon. */
  night: z.boolean(),
  /** The team's own in turn order, then the others in sight, row by row. */
  robots: z.array(seenRobot).meta({ key: "id" }),
  /** The squares in sight that hold rubble or parts, row by row. */
  terrain: z.array(tile).meta({ key: "index" }),
  /** What the team's robots heard in the last round, in order. */
  signals: z.array(heardSignal),
  /** Lists of robot ids. Those who heard a signal are `listeners[signal.heardBy]`. */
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
/** A robot, a zombie or a den, as the view lists it. */
export type SeenRobot = z.infer<typeof seenRobot>;
/** A square that holds rubble or parts. */
export type Tile = z.infer<typeof tile>;
/** What the team is told each round. */
export type View = z.infer<typeof viewSchema>;
export type Piece = z.infer<typeof piece>;
export type Scene = z.infer<typeof sceneSchema>;
export type Event = z.infer<typeof eventSchema>;

/** What is told once, before the first turn. */
export type Setup = {
  /** Yours: `A` for seat 0. */
  team: Side;
  /** The map's columns. */
  width: number;
  /** The map's rows. */
  height: number;
  /** The most rounds that the match can last. */
  rounds: number;
  /** Whether one team plays alone against the zombies, by day and night. */
  armageddon: boolean;
  /** What becomes of a robot that is ordered to act before it is ready. */
  penalty: Penalty;
  /** Where each team's archons start, sorted by x and then y. */
  archons: Record<Side, Square[]>;
  /** The waves of zombies, in the order of their rounds. */
  schedule: Wave[];
};
