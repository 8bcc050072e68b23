import { z } from "zod";
import { type Move, STEPS } from "./hex.ts";

export const SEAT_LIMIT = 16;

export const optionsSchema = z.strictObject({
  /** Stops a match early. Without it, sudden death ends every match. */
  rounds: z.int().min(1).max(100_000).optional(),
  /** Cells from a zone's centre to its rim. */
  radius: z.int().min(3).max(15).default(5),
  /** Rounds before each warning. */
  calm: z.int().min(0).max(1000).default(12),
});

const MOVES = Object.keys(STEPS) as Move[];
const WORDS = [...MOVES, "WAIT"] as const;
const action = z.union([z.enum(WORDS), z.strictObject({ shoot: z.int().min(0).lt(SEAT_LIMIT) })]);

/** A step, `WAIT`, or `{ shoot: seat }` with one of the view's `targets`. */
export type Action = z.infer<typeof action>;

// Whichever way an action is wrong, its fault lists every legal form. The `meta` is its JSON Schema.
export const actionSchema = z
  .custom<Action>(
    (value) => action.safeParse(value).success,
    `one of ${WORDS.map((word) => `"${word}"`).join(", ")}, or {"shoot": SEAT} with a seat's number`,
  )
  .meta({ anyOf: z.toJSONSchema(action).anyOf });

const grid = z.array(z.array(z.int()));
const place = {
  /** The column. It grows to the south-east. */
  x: z.int(),
  /** The row. It grows to the south. */
  y: z.int(),
};
const cells = z.array(z.object(place));
const body = {
  ...place,
  /** It starts at 100, and a bot is out at 0. */
  health: z.int(),
  /** The rounds until it can shoot again: 0 if it can now. */
  cooldown: z.int(),
};
const cause = z.enum(["shot", "zone", "sudden-death"]);

const arena = z.object({
  /** `terrain[y][x]` is 0 for floor, 1 for a wall and 2 for a bush. Outside the arena it is 1. */
  terrain: grid,
  /** `zoneOf[y][x]` is the cell's zone, or -1 outside the arena. */
  zoneOf: grid,
  /** The middle cell of each zone, by its id. */
  centres: cells,
});

export const setupSchema = arena.extend({ calmRounds: z.int(), warningRounds: z.int() }) satisfies z.ZodType<Setup>;

const zone = z.object({
  /** Its place in the view's `zones`. */
  id: z.int(),
  /** A warned zone is about to close, and a closed one hurts. */
  status: z.enum(["open", "warned", "closed"]),
  /** While warned: the rounds, counting this one, in which it is still harmless. */
  closesIn: z.int().nullable(),
  /** What a bot loses by ending this round in it. */
  damage: z.int(),
});

const other = z.object({
  /** Its seat, by which you shoot at it. */
  seat: z.int(),
  ...body,
});

export const viewSchema = z.object({
  ...body,
  /** The zone that you are in. */
  zone: z.int(),
  /** Every zone, by its id. */
  zones: z.array(zone),
  /** While a safer zone than yours exists: the first move of a shortest way there. */
  escape: z.enum(MOVES).nullable(),
  /** The bots in sight, nearest first. */
  others: z.array(other),
  /** The seats that you may shoot this round, nearest first. */
  targets: z.array(z.int()),
  /** The medkits in sight. */
  medkits: cells,
  /** Where the shots of the last round came from, if within earshot. */
  shots: cells,
  /** The seats still in the match. */
  alive: z.array(z.int()),
});

/** `dealt` is the damage that its shots have done. */
const fighter = other.extend({ knockouts: z.int(), dealt: z.int(), out: cause.nullable() });

export const sceneSchema = z.object({ arena, zones: z.array(zone), fighters: z.array(fighter), medkits: cells });

/**
 * `hit`, `miss`: `by` shot at `seat`. `heal`: `seat` gained health. `out`: `seat` fell to `cause`, and `by` had hit it.
 * `warned`, `closed`: `zone` changed, and `cause` says whether it is the last.
 */
export const eventSchema = z.object({
  type: z.enum(["hit", "miss", "heal", "out", "warned", "closed"]),
  seat: z.int().nullable(),
  by: z.array(z.int()),
  /** Health lost or gained. */
  amount: z.int(),
  zone: z.int().nullable(),
  cause: cause.nullable(),
});

export type Options = z.infer<typeof optionsSchema>;
/** The ground, which never changes. The setup is one. */
export type Arena = z.infer<typeof arena>;
/** A part of the arena, which closes as a whole. */
export type Zone = z.infer<typeof zone>;
/** A rival in sight. */
export type Other = z.infer<typeof other>;
export type Fighter = z.infer<typeof fighter>;
/** What your bot is told each round. `x`, `y`, `health` and `cooldown` are its own. */
export type View = z.infer<typeof viewSchema>;
export type Scene = z.infer<typeof sceneSchema>;
export type Event = z.infer<typeof eventSchema>;
/** What is told once, before the first turn. */
export type Setup = Arena & {
  /** How long the calm before each warning lasts. */
  calmRounds: number;
  /** How long a zone is warned before it closes. */
  warningRounds: number;
};
