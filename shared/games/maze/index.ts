import { defineGame } from "../game.ts";
import { deedsOf } from "./deeds.ts";
import { generate } from "./generate.ts";
import { model } from "./model.ts";
import { mazeWarnings, parseMaze } from "./parse.ts";
import { begin, digest, outcome, playRound } from "./rules.ts";
import {
  actionSchema,
  eventSchema,
  type Options,
  optionsSchema,
  type Setup,
  sceneSchema,
  setupSchema,
  viewSchema,
} from "./schemas.ts";
import { dealStarts } from "./starts.ts";

const seeded = (options: Partial<Options>) => (seed: string) => generate(seed, optionsSchema.parse(options));

export default defineGame({
  name: "maze",
  title: "Mice eat rice",
  summary: "Mice race through a maze, and the one that eats the most rice wins.",
  version: 1,
  seats: { min: 1, max: 16, usual: 2 },
  clock: { deadlineMs: 1000, bankMs: 0, tickMs: 150 },
  hiddenInformation: false,
  options: optionsSchema,
  maps: {
    named: { small: seeded({ width: 15, height: 11 }), large: seeded({ width: 51, height: 35 }) },
    parse: parseMaze,
    warnings: mazeWarnings,
  },
  viewSchema,
  sceneSchema,
  eventSchema,
  actionSchema,
  setupSchema,

  start({ seed, seats, options, map }) {
    const maze = map ?? generate(seed, options);
    return begin(maze.grid, dealStarts(maze, seats, seed), options.rounds);
  },
  setup: ({ grid, rounds }): Setup => ({ width: grid[0]!.length, height: grid.length, rounds }),
  view({ grid, mice }, seat) {
    const { x, y, score } = mice[seat]!;
    return { x, y, score, maze: grid, others: mice.filter((other) => other.seat !== seat) };
  },
  scene: ({ grid, mice, riceLeft }) => ({ maze: grid, mice, riceLeft }),
  roundLimit: ({ rounds }) => rounds,
  step: (state, actions) => ({ events: playRound(state, actions) }),
  stepWithDeeds(state, actions) {
    const events = playRound(state, actions);
    return { events, deeds: state.mice.flatMap((mouse) => deedsOf(mouse, actions[mouse.seat], events)) };
  },
  standings: ({ mice }) => mice.map(({ score }) => ({ score, out: null })),
  outcome,
  digest,
  model,
});
