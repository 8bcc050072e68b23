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
const place = { x: z.int(), y: z.int() };
const mouse = z.object({ seat: z.int(), ...place, score: z.number() });

export const viewSchema = z.object({ ...place, score: z.number(), maze: grid, others: z.array(mouse) });

export const sceneSchema = z.object({ maze: grid, mice: z.array(mouse), riceLeft: z.int() });

/** `x` and `y` are the grain that was eaten or the wall that was bumped. Mice that share a grain share one event. */
export const eventSchema = z.object({ type: z.enum(["eat", "bump"]), seats: z.array(z.int()), ...place });

export type Options = z.infer<typeof optionsSchema>;
export type Action = z.infer<typeof actionSchema>;
export type Mouse = z.infer<typeof mouse>;
export type View = z.infer<typeof viewSchema>;
export type Scene = z.infer<typeof sceneSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Setup = { width: number; height: number; rounds: number };
