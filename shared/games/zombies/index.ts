import { InputError } from "../../errors.ts";
import { defineGame } from "../game.ts";
import { actionSchema } from "./action.ts";
import { digestOf } from "./digest.ts";
import { generate, generateArmageddon } from "./maps/generate.ts";
import { namedMaps } from "./maps/named.ts";
import { mapWarnings, parseMap } from "./maps/parse.ts";
import { model } from "./model/index.ts";
import { Orders } from "./orders.ts";
import { SIDES, type Side } from "./robots.ts";
import { playRound } from "./rules/round.ts";
import { Witness } from "./rules/witness.ts";
import { World } from "./rules/world.ts";
import { Scenes } from "./scene.ts";
import { type Action, eventSchema, optionsSchema, sceneSchema, setupSchema, viewSchema } from "./schemas.ts";
import { outcomeOf, standingsOf } from "./standings.ts";
import type { State } from "./state.ts";
import { budgetScale, setupOf, Views } from "./view.ts";

function step({ world, penalty }: State, actions: readonly (Action | null)[]) {
  const orders = new Orders(world, actions, penalty);
  playRound(world, orders);
  return { events: world.events, faults: orders.faults };
}

export default defineGame({
  name: "zombies",
  title: "Zombies",
  summary: "Battlecode 2016: archons build armies and fight, while dens release zombies that hunt them both.",
  version: 1,
  seats: { min: 1, max: 2, usual: 2 },
  clock: { deadlineMs: 100, bankMs: 5000, tickMs: 33 },
  hiddenInformation: true,
  options: optionsSchema,
  maps: { named: namedMaps, parse: parseMap, warnings: mapWarnings, ownSeed: ({ seed }) => String(seed) },
  viewSchema,
  sceneSchema,
  eventSchema,
  actionSchema,
  setupSchema,

  start({ seed, seats, options, map = seats === 1 ? generateArmageddon(seed) : generate(seed) }) {
    if (map.armageddon && seats !== 1) throw new InputError(`An Armageddon map takes one bot, not ${seats}.`);
    if (!map.armageddon && seats !== 2) throw new InputError("This map takes two bots; only Armageddon takes one.");
    const world = World.begin({ ...map, rounds: options.rounds ?? map.rounds }, seed);
    return { world, penalty: options.penalty, views: Views.begin(world), scenes: new Scenes(world) };
  },
  setup: ({ world, penalty }, seat) => setupOf(world, SIDES[seat]!, penalty),
  view: ({ views }, seat) => views.of(SIDES[seat]!),
  scene: ({ scenes }) => scenes.now(),
  roundLimit: ({ world }) => world.map.rounds,
  budgetScale,
  step,
  stepWithDeeds(state, actions) {
    const { world } = state;
    const witness = new Witness(world.board);
    const commanded = [...world.commanded];
    world.witness = witness;
    const played = step(state, actions);
    world.witness = null;
    for (const robot of commanded) {
      witness.closeOrders(robot, actions[SIDES.indexOf(robot.team as Side)]?.[robot.id] ?? []);
    }
    return { ...played, deeds: witness.deeds };
  },
  standings: ({ world }) => standingsOf(world),
  outcome: ({ world }) => outcomeOf(world),
  digest: ({ world }) => digestOf(world),
  model,
});
