import { z } from "zod";

const faultCountsSchema = z.object({ late: z.int(), invalid: z.int(), skipped: z.int() });

export const resultSchema = z.object({
  game: z.string(),
  /** `null` while the seed is sealed, because another match that shares it has not ended. */
  seed: z.string().nullable(),
  rounds: z.int(),
  winner: z.int().nullable(),
  reason: z.string(),
  digest: z.string(),
  players: z.array(
    z.object({
      name: z.string(),
      rank: z.int(),
      score: z.number(),
      faults: faultCountsSchema,
      /** Why the seat went out, in a game where one can. */
      out: z.string().optional(),
    }),
  ),
});

export type FaultCounts = z.infer<typeof faultCountsSchema>;
export type MatchResult = z.infer<typeof resultSchema>;
