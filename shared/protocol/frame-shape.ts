import { z } from "zod";
import type { Game } from "../games/game.ts";
import { receiptSchema } from "../match/journal.ts";
import type { Frame } from "./frame.ts";
import { type Shape, shapeOf } from "./shape.ts";

const receipt = receiptSchema.pick({ status: true, tookMs: true, allowedMs: true, bankMs: true }).extend({
  stalledMs: z.number(),
  budget: receiptSchema.shape.budget.unwrap().nullable(),
  fault: z.string(),
  faultKind: z.string(),
});

export function frameShapeOf(game: Game): Shape {
  const frame = z.object({
    round: z.int(),
    scene: game.sceneSchema,
    events: z.array(game.eventSchema),
    standings: z.array(z.object({ score: z.number(), out: z.string().nullable() })),
    receipts: z.array(receipt),
  });
  const schema: z.ZodType<Frame> = game.toMove ? frame.extend({ toMove: z.array(z.int()) }) : frame;
  return shapeOf(schema, "frame");
}
