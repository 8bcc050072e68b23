import { z } from "zod";
import { DIRECTIONS } from "./geometry.ts";
import { TYPES } from "./robots.ts";
import { sparseRecord } from "./sparse-record.ts";

const ROBOT_ID = /^(0|-?[1-9]\d{0,14})$/;
const WAYS = [...DIRECTIONS, "HERE"] as const;

// An order that is well formed but against the rules, such as building a den, passes here: it is skipped alone, where
// failing the schema would cost the whole team its round.
const at = z.tuple([z.int(), z.int()]);
const way = z.enum(WAYS);
const ways = z.union([way, z.array(way)]);

const orderSchema = z.discriminatedUnion("do", [
  z.object({ do: z.literal("move"), dir: ways }),
  z
    .object({ do: z.literal("attack"), at: at.optional(), target: z.int().optional() })
    .refine(({ at, target }) => (at === undefined) !== (target === undefined), 'an attack with "at" or else "target"')
    .meta({
      oneOf: ["at", "target"].map((name) => ({ type: "object", properties: { [name]: {} }, required: [name] })),
    }),
  z.object({ do: z.literal("clear"), dir: way }),
  z.object({ do: z.literal("build"), dir: ways, type: z.enum(TYPES) }),
  z.object({ do: z.literal("activate"), at }),
  z.object({ do: z.literal("repair"), at }),
  z.object({ do: z.literal("signal"), radius: z.int(), message: z.tuple([z.int32(), z.int32()]).nullish() }),
  z.object({ do: z.enum(["pack", "unpack", "disintegrate", "resign"]) }),
]);

/** One thing for a robot to do. */
export type Order = z.infer<typeof orderSchema>;
/** Each robot's orders, by its id. */
export type Action = Record<string, Order[]>;

/** This says what an action may be, and words the fault of any other. */
export const plainActionSchema = z
  .record(z.string().regex(ROBOT_ID, "a robot's id"), z.array(orderSchema))
  .overwrite((action) => Object.assign(sparseRecord<Order[]>(), action));

/** The same, with a short cut for sound actions. */
export const actionSchema = z.withParser(plainActionSchema, readAction);

function readAction(input: unknown): Action | typeof z.INVALID {
  if (!z.util.isPlainObject(input) || Object.getOwnPropertySymbols(input).length > 0) return z.INVALID;
  const action = sparseRecord<Order[]>();
  for (const id of Object.keys(input)) {
    const given: unknown = ROBOT_ID.test(id) && input[+id];
    if (!Array.isArray(given)) return z.INVALID;
    const orders = new Array<Order>(given.length);
    for (let i = 0; i < orders.length; i++) {
      const order = commonOrder(given[i]) ?? orderSchema.safeParse(given[i]).data;
      if (!order) return z.INVALID;
      orders[i] = order;
    }
    action[+id] = orders;
  }
  return action;
}

/** A copy of an order of the kinds that make up nearly all of an action. */
function commonOrder(order: Record<string, unknown> | null): Order | undefined {
  if (typeof order !== "object" || order === null || Array.isArray(order)) return undefined;
  const verb = order.do;
  if (verb === "move" || verb === "clear") {
    const dir = order.dir as (typeof WAYS)[number];
    return WAYS.includes(dir) ? { do: verb, dir } : undefined;
  }
  const target = order.target as number;
  return verb === "attack" && Number.isSafeInteger(target) && !("at" in order) ? { do: verb, target } : undefined;
}
