/**
 * A plug-in in which two seats take turns to take 1 to 3 sticks, and whoever takes the last wins. Its state has a
 * secret, which its model replaces by a guess. `perfect` finds its moves by searching the model.
 */
const GAME = `
import { checksumOf, createRandom, defineGame, z } from "ringside/game";

const view = z.object({ sticks: z.int(), mover: z.int(), secret: z.int().nullable() });

export default defineGame({
  name: "nim", title: "Nim", summary: "", version: 1, hiddenInformation: false,
  seats: { min: 2, max: 2, usual: 2 },
  clock: { deadlineMs: 60000, bankMs: 0, tickMs: 50 },
  options: z.strictObject({ sticks: z.int().default(13) }),
  viewSchema: view, sceneSchema: z.object({ board: z.array(z.array(z.int().nullable())) }), eventSchema: z.string(),
  actionSchema: z.coerce.number().int().min(1).max(3),
  start: ({ seed, options }) => ({ pile: { sticks: options.sticks }, mover: 0, secret: secretOf(seed) }),
  setup: () => ({}),
  view: ({ pile, mover, secret }) => ({ sticks: pile.sticks, mover, secret: pile.sticks > 0 ? null : secret }),
  scene: ({ mover }) => ({ board: [[mover]] }),
  roundLimit: ({ pile }) => pile.sticks,
  toMove: ({ mover }) => [mover],
  step(state, actions) {
    if (actions[1 - state.mover] !== null) throw new Error("A seat moved out of turn.");
    state.pile.sticks -= Math.min(state.pile.sticks, actions[state.mover] ?? 1);
    state.mover = 1 - state.mover;
    return { events: [] };
  },
  standings: () => [0, 1].map(() => ({ score: 0, out: null })),
  outcome: ({ pile, mover }) => (pile.sticks > 0 ? null : { reason: "last", winner: 1 - mover, ranks: [2 - mover, 1 + mover] }),
  digest: (state) => checksumOf(JSON.stringify(state)),
  model: {
    imagine: ({ view, seed }) => ({ pile: { sticks: view.sticks }, mover: view.mover, secret: secretOf(seed) }),
    actions: ({ pile }) => [1, 2, 3].slice(0, pile.sticks),
  },
});

const secretOf = (seed) => createRandom(seed, "s\u00e9cret").below(2 ** 30);`;

export const PERFECT = `
const wins = (model, seat, action) => {
  const next = model.clone().step({ [seat]: action });
  return !next.actions(1 - seat).some((reply) => wins(next, 1 - seat, reply));
};
export default { act: (_, { seat, model }) => model().actions(seat).find((action) => wins(model(), seat, action)) ?? 1 };`;

export const NIM = {
  "nim/game.js": GAME,
  "nim/perfect.js": PERFECT,
  "nim/bots.js": 'import perfect from "./perfect.js"; export default { one: { act: () => 1 }, perfect };',
};
