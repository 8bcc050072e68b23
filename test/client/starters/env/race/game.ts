// A plug-in with turns. Like many, it has no view once the match is over. Its `mishap` happens in the first step.
import { checksumOf, defineGame, ranksOf, soleWinner, z } from "ringside/game";

console.log("The race is loaded.");

const MISHAPS = {
  none() {},
  throw() {
    throw new Error("Oops.");
  },
  loop() {
    globalThis.process.getBuiltinModule("fs").writeSync(2, "looping\n");
    for (;;);
  },
  write: () => globalThis.process.getBuiltinModule("fs").writeSync(1, "stray"),
  interrupt: () => globalThis.process.kill(globalThis.process.ppid, "SIGINT"),
};

const track = z.object({ places: z.array(z.int()) });
const isOver = ({ places, goal }) => places.some((place) => place >= goal);

export default defineGame({
  name: "race",
  title: "Race",
  summary: "Take one to three steps in turn.",
  version: 1,
  seats: { min: 2, max: 2, usual: 2 },
  clock: { deadlineMs: 1000, bankMs: 0, tickMs: 0 },
  hiddenInformation: false,
  options: z.strictObject({ goal: z.int().default(6), mishap: z.enum(Object.keys(MISHAPS)).default("none") }),
  viewSchema: track,
  sceneSchema: track,
  eventSchema: z.object({}),
  actionSchema: z.int().min(1).max(3),
  start: ({ options }) => ({ ...options, places: [0, 0], turn: 0 }),
  setup: ({ goal }) => ({ goal }),
  view: (state) => (isOver(state) ? undefined : { places: state.places }),
  scene: ({ places }) => ({ places }),
  roundLimit: () => 100,
  toMove: ({ turn }) => [turn],
  step(state, actions) {
    MISHAPS[state.mishap]();
    state.places = state.places.map((place, seat) => place + (actions[seat] ?? 0));
    state.turn = 1 - state.turn;
    return { events: [] };
  },
  standings: ({ places }) => places.map((score) => ({ score, out: null })),
  outcome(state) {
    const ranks = ranksOf(state.places, (a, b) => b - a);
    return isOver(state) ? { reason: "goal", winner: soleWinner(ranks), ranks } : null;
  },
  digest: (state) => checksumOf(JSON.stringify(state)),
  // It lists no step that would pass the goal.
  model: {
    imagine: ({ setup, view, seat }) => ({ ...setup, ...view, mishap: "none", turn: seat }),
    actions: ({ places, goal }, seat) => [1, 2, 3].slice(0, goal - places[seat]),
  },
});
