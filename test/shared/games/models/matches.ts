import fc from "fast-check";
import { modelOf } from "../../../../shared/games/model.ts";
import { createRandom } from "../../../../shared/random.ts";
import { anyAction } from "../../../support/any-actions.ts";

/** `MODEL_RUNS=50 npm test -- games/models` plays 50 times as many matches, on new seeds. */
const SCALE = Number(process.env.MODEL_RUNS ?? 0);

export function forMatches(arbitrary, runs, check) {
  const parameters = SCALE ? { numRuns: runs * SCALE } : { numRuns: runs, seed: 1 };
  fc.assert(
    fc.property(arbitrary, (match) => void check(match)),
    { ...parameters, endOnFailure: true },
  );
}

/** A bot that does anything that fits the schema. */
export const wild = (game) => ({ act: (view, { dice }) => anyAction[game.name](dice, view) });

/** The model that a seat's bot would get from `context.model()`. */
export function modelFor(game, state, seat, round, seed = `guess ${round}`) {
  const seats = game.standings(state).length;
  return modelOf(game, { seat, seats, round, setup: game.setup(state, seat), view: game.view(state, seat), seed });
}

/**
 * Plays a match, and yields before each round, once the bots have answered. `play()` plays that round, and
 * a round that is not played so is played afterwards.
 */
export function* turns(game, { seed, bots, options = {}, map }) {
  const state = game.start({
    seed,
    seats: bots.length,
    options: game.options.parse(options),
    map: map && game.maps.named[map](seed),
  });
  const contexts = bots.map((_, seat) => {
    const dice = createRandom(seed, `bot ${seat}`);
    return { seat, setup: game.setup(state, seat), memory: {}, dice, random: dice.next, debug() {} };
  });
  for (let round = 0; !game.outcome(state); round++) {
    const seats = game.standings(state).flatMap(({ out }, seat) => (out ? [] : [seat]));
    const actions = bots.map((bot, seat) => {
      const action = seats.includes(seat) ? bot.act(game.view(state, seat), { ...contexts[seat], round }) : null;
      return game.actionSchema.safeParse(action).data ?? null;
    });
    let step;
    const play = () => (step ??= game.step(state, actions));
    yield { state, round, seats, actions, play };
    play();
  }
}

/** Counts the kinds of round that a property has met, so that it can show that it did not pass them by. */
export function tally() {
  const counts = {};
  function add(kinds) {
    for (const [kind, isMet] of Object.entries(kinds)) counts[kind] = (counts[kind] ?? 0) + (isMet ? 1 : 0);
  }
  const rarerThan = (least) => Object.keys(counts).filter((kind) => counts[kind] < least);
  return { counts, add, rarerThan };
}
