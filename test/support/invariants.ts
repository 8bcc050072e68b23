import { expect } from "vitest";

function freeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) freeze(inner);
  return Object.freeze(value);
}

/** A bot whose views are frozen, so that it throws if it changes one. */
export const withFrozenViews = (bot) => ({ act: (view, context) => bot.act(freeze(view), context) });

/**
 * Plays a state to its end with `choose(round, seat)`, and yields each round as `{ before, after, actions, events }`.
 * Scenes and views are frozen, so that a step throws if it changes one that it has handed out.
 */
export function* rounds(game, state, choose) {
  const seats = game.standings(state).map((_, seat) => seat);
  let before = freeze(game.scene(state));
  for (let round = 0; !game.outcome(state); round++) {
    if (round >= game.roundLimit(state)) expect.unreachable(`The match goes on past its limit of ${round} rounds.`);
    const actions = seats.map((seat) => choose(round, seat));
    const step = game.step(state, actions);
    const after = freeze(game.scene(state));
    yield { before, after, actions, ...step };
    before = after;
  }
}
