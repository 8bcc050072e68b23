import { z } from "zod";

/** The most cells along either side of a maze, seeded or hand-made. */
export const SIDE_LIMIT = 201;

const side = z.int().min(7).max(SIDE_LIMIT);

export const optionsSchema = z.strictObject({
  rounds: z.int().min(1).max(100_000).default(300),
  width: side.default(31),
  height: side.default(21),
  /** The percentage of a seeded maze's floor that holds rice. */
  rice: z.int().min(1).max(90).default(30),
});

export const actionSchema = z.enum(["UP", "DOWN", "LEFT", "RIGHT", "EAT", "SLEEP", "NONE"]);

const grid = z.array(z.array(z.int()));
const place = {
  /** The column, from 0 at the left. */
  x: z.int(),
  /** The row, from 0 at the top. */
  y: z.int(),
};
const mouse = z.object({
  /** Its seat, from 0. */
  seat: z.int(),
  ...place,
  /** The rice that it has eaten. */
  score: z.number(),
});

export const setupSchema = z.object({
  /** The maze's columns. */
  width: z.int(),
  /** The maze's rows. */
  height: z.int(),
  /** The most rounds that the match can last. */
  rounds: z.int(),
});

export const viewSchema = z.object({
  ...place,
  /** The rice that you have eaten. */
  score: z.number(),
  /** `maze[y][x]` is 0 for floor, 1 for a wall and 2 for rice. */
  maze: grid,
  /** The other mice. */
  others: z.array(mouse),
});

export const sceneSchema = z.object({ maze: grid, mice: z.array(mouse), riceLeft: z.int() });

/** `x` and `y` are the grain that was eaten or the wall that was bumped. Mice that share a grain share one event. */
export const eventSchema = z.object({ type: z.enum(["eat", "bump"]), seats: z.array(z.int()), ...place });

export type Options = z.infer<typeof optionsSchema>;
/** A step, or `EAT` for the rice underfoot. `SLEEP` and `NONE` do nothing. */
export type Action = z.infer<typeof actionSchema>;
/** A rival. */
export type Mouse = z.infer<typeof mouse>;
/** What your mouse is told each round. `x` and `y` are where it stands. */
export type View = z.infer<typeof viewSchema>;
export type Scene = z.infer<typeof sceneSchema>;
export type Event = z.infer<typeof eventSchema>;
/** What is told once, before the first turn. */
export type Setup = z.infer<typeof setupSchema>;
