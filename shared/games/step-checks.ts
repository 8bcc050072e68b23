import { z } from "zod";
import { checkInput } from "../input.ts";
import { GameError } from "./failure.ts";

const seatOf = (seats: number) => z.int().min(0).lt(seats);
const pieceId = z.union([z.number(), z.string()]);

/** What `step` returns, but for the events, which have the game's own schema. */
export function stepSchema(seats: number) {
  const fault = z.object({ seat: seatOf(seats), kind: z.enum(["invalid", "skipped"]), message: z.string() });
  return z.object({ faults: z.array(fault).optional() });
}

/** A check of what `stepWithDeeds` returns. No referee calls that member, so whoever does must check it. */
export function deedsCheck(seats: number): (step: unknown) => void {
  const deed = z.object({
    piece: pieceId,
    seat: seatOf(seats).nullable(),
    order: z.string().optional(),
    outcome: z.enum(["done", "skipped", "invalid", "suffered"]),
    words: z.array(z.union([z.string(), z.object({ piece: pieceId, name: z.string() })])),
  });
  const schema = stepSchema(seats).extend({ deeds: z.array(deed) });
  return (step) => {
    const checked = checkInput(schema, step, "stepWithDeeds()");
    if (!checked.ok) throw new GameError(checked.message);
  };
}

export class DeedsDiffer extends GameError {
  constructor(round: number) {
    super(
      `Round ${round} comes out differently with stepWithDeeds(), which must change the state just as step() does.`,
    );
  }
}
