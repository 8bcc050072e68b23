import { z } from "zod";

// These two keep every journal within what a replay file may hold.

/** The most rounds times seats in a match. */
export const TURN_LIMIT = 400_000;
/** The most characters of actions and faults in a match. Its seats have equal shares. */
export const JOURNAL_LIMIT = 64_000_000;

/** How one seat's turn went. */
export const receiptSchema = z.object({
  /** `absent` is a miss by a seat that was not there to be waited for. `out` is no turn: the seat was out, or not to move. */
  status: z.enum(["ok", "late", "absent", "invalid", "out"]),
  /** `tookMs` and `allowedMs` are to a tenth. `allowedMs` is 0 for a seat that is not timed. */
  tookMs: z.number(),
  allowedMs: z.number(),
  /** What is left of the bank after this turn. */
  bankMs: z.number(),
  /** For how long the clock stood still in this turn, because the server did. It is no part of `tookMs`. */
  stalledMs: z.number().optional(),
  /** Computation used and allowed, for a sandboxed seat. */
  budget: z.object({ used: z.number(), allowed: z.number() }).optional(),
  /** The turn was never sent, because the bot was gone or behind. */
  withheld: z.literal(true).optional(),
  /** What the bot was told of a miss or an invalid answer. */
  fault: z.string().optional(),
});

export type Receipt = z.infer<typeof receiptSchema>;

/** One round as it was played. Lists are by seat, and an idle seat's action is `null`. */
export type JournalEntry = {
  round: number;
  actions: unknown[];
  receipts: Receipt[];
  /** Of the state after the round. */
  digest: string;
};
