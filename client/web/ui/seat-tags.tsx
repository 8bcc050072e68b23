import type { MatchResult } from "../../../shared/match/result.ts";

/** What became of a seat, beside its name. */
export const SeatTags = ({ result, seat }: { result: MatchResult | undefined; seat: number }) => (
  <>
    {result?.winner === seat && <span class="tag">won</span>}
    {result?.players[seat]?.forfeited && <span class="tag">forfeited</span>}
  </>
);
