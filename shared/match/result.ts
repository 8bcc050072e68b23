import { z } from "zod";
import { soleWinner } from "../ranks.ts";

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
      /** A server says so of a seat whose bot never came, or whose entrant was removed. */
      forfeited: z.literal(true).optional(),
    }),
  ),
});

export type FaultCounts = z.infer<typeof faultCountsSchema>;
export type MatchResult = z.infer<typeof resultSchema>;

const NO_DIGEST = "00000000";

/** Whether its game ended it, so that it has a replay. A game may have a "forfeit" of its own. */
export const isPlayedOut = ({ reason, digest }: MatchResult) =>
  digest !== NO_DIGEST || !/^(void|forfeit)$/.test(reason);

type Unplayed = Pick<MatchResult, "game" | "seed" | "rounds"> & { players: readonly string[] };

/** For a match that its game did not decide. Without `ranks`, all are level. */
export function unplayedResult(
  { game, seed, rounds, players }: Unplayed,
  reason: "void" | "forfeit",
  ranks: readonly number[] = players.map(() => 1),
): MatchResult {
  const faults = { late: 0, invalid: 0, skipped: 0 };
  const winner = ranks.length > 1 ? soleWinner(ranks) : null;
  const ranked = players.map((name, seat) => ({ name, rank: ranks[seat]!, score: 0, faults }));
  return { game, seed, rounds, winner, reason, digest: NO_DIGEST, players: ranked };
}
