import type { SeatOutcome } from "../ranks.ts";
import type { FixtureResult, Position } from "./state.ts";

/** What one seat took from one match. */
export type Earned = {
  position: Position;
  outcome: SeatOutcome;
  points: number;
  score: number;
  forfeits: number;
  /** It forfeited by being removed. */
  isRemoved: boolean;
};

export type Tally = { played: number; won: number; drawn: number; lost: number; forfeits: number; score: number };

export const emptyTally = (): Tally => ({ played: 0, won: 0, drawn: 0, lost: 0, forfeits: 0, score: 0 });

/** By seat. */
export function earningsOf(seats: readonly Position[], result: FixtureResult): Earned[] {
  const { ranks, scores, forfeits = [], removed = [] } = result;
  const rankOf = (seat: number) => (forfeits.includes(seat) ? Infinity : ranks[seat]!);
  return seats.map((position, seat) => {
    if (forfeits.includes(seat)) {
      return { position, outcome: "lost", points: 0, score: 0, forfeits: 1, isRemoved: removed.includes(seat) };
    }
    let [behind, level] = [0, -1];
    for (let other = 0; other < seats.length; other++) {
      if (rankOf(other) > rankOf(seat)) behind++;
      else if (rankOf(other) === rankOf(seat)) level++;
    }
    const outcome = behind + level < seats.length - 1 ? "lost" : level > 0 ? "drawn" : "won";
    return { position, outcome, points: behind + level / 2, score: scores[seat]!, forfeits: 0, isRemoved: false };
  });
}

export function addTo(tally: Tally, { outcome, score, forfeits }: Earned): void {
  tally.played++;
  tally[outcome]++;
  tally.score += score;
  tally.forfeits += forfeits;
}
