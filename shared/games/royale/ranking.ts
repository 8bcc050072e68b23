import { ranksOf, soleWinner } from "../../ranks.ts";
import type { Outcome, Standing } from "../game.ts";
import { aliveIn, type State } from "./state.ts";

const POINTS_A_RIVAL = 100;

/** Points for each rival outlasted, plus health. They order the seats just as the ranks would if the match ended now. */
export function standings({ fighters, fallen }: State): Standing[] {
  const outlasted: number[] = [];
  let count = 0;
  for (const seats of fallen) {
    for (const seat of seats) outlasted[seat] = count;
    count += seats.length;
  }
  return fighters.map(({ seat, health, out }) => ({
    score: POINTS_A_RIVAL * (outlasted[seat] ?? count) + health,
    out,
  }));
}

export function outcome(state: State): Outcome | null {
  const left = aliveIn(state).length;
  if (left > 1 && state.round < state.rounds) return null;
  const ranks = ranksOf(standings(state), (a, b) => b.score - a.score);
  const reason = ["none-left", "last-standing"][left] ?? "round-limit";
  return { reason, winner: soleWinner(ranks), ranks };
}
