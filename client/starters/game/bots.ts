// The house bots, weakest first. They know the game only through context.model(), so they can play any game of turns.
import type { Bot, Model } from "ringside";
import type { Action, View } from "./game.ts";

/** Contestants get this file with their starter, to play against. Make this true to keep it from them. */
export const secret = false;

export const hints = {
  random: "It plays any legal move. Take a win when there is one.",
  searcher: "It looks a few moves ahead with context.model(), and so takes its wins and blocks yours.",
};

/** About how many moves the searcher tries in a turn. A count, unlike a clock, gives the same match on any machine. */
const EFFORT = 3000;
/** More than any lead in the score. */
const WIN = 1e9;

export default {
  random: { act: (_view, { model, seat, random }) => pick(model().actions(seat), random) },
  searcher: { act: (_view, { model, seat, random }) => pick(bestMoves(model(), seat), random) },
} satisfies Record<string, Bot<View, Action>>;

const pick = (moves: readonly Action[], random: () => number) => moves[Math.floor(random() * moves.length)] ?? null;

/** Minimax. Each move shares its effort among the replies, so it looks further where there are fewer. */
function bestMoves(now: Model<View, Action>, me: number): Action[] {
  function worthsOf(match: Model<View, Action>, seat: number, effort: number): number[] {
    const moves = match.actions(seat);
    return moves.map((move) => worthOf(match.clone().step({ [seat]: move }), (effort - 1) / moves.length));
  }

  function worthOf(match: Model<View, Action>, effort: number): number {
    const outcome = match.outcome();
    // An early win is better than a late one, and a late loss than an early one.
    if (outcome) return outcome.winner === null ? 0 : (outcome.winner === me ? 1 : -1) * (WIN - match.round);
    if (effort < 2)
      return match.standings().reduce((lead, { score }, seat) => lead + (seat === me ? score : -score), 0);
    const [seat] = match.toMove();
    const worths = worthsOf(match, seat, effort);
    return seat === me ? Math.max(...worths) : Math.min(...worths);
  }

  const worths = worthsOf(now, me, EFFORT);
  const best = Math.max(...worths);
  return now.actions(me).filter((_, index) => worths[index] === best);
}
