import { defineGame } from "../game.ts";
import { playRoundWithDeeds } from "./deeds.ts";
import { model } from "./model.ts";
import { outcome, standings } from "./ranking.ts";
import { playRound } from "./rules.ts";
import {
  actionSchema,
  eventSchema,
  optionsSchema,
  SEAT_LIMIT,
  type Setup,
  sceneSchema,
  setupSchema,
  viewSchema,
} from "./schemas.ts";
import { begin, digest } from "./state.ts";
import { viewOf } from "./view.ts";

export default defineGame({
  name: "royale",
  title: "Last bot standing",
  summary: "Bots hunt each other across seven zones that close one by one, until one bot is left.",
  version: 1,
  seats: { min: 2, max: SEAT_LIMIT, usual: 4 },
  clock: { deadlineMs: 250, bankMs: 5000, tickMs: 150 },
  hiddenInformation: true,
  options: optionsSchema,
  viewSchema,
  sceneSchema,
  eventSchema,
  actionSchema,
  setupSchema,

  start: ({ seed, seats, options }) => begin(seed, seats, options),
  setup: ({ arena, schedule: { calmRounds, warningRounds } }): Setup => ({ ...arena, calmRounds, warningRounds }),
  view: viewOf,
  scene: ({ arena, zones, fighters, medkits }) => ({ arena, zones, fighters, medkits }),
  roundLimit: ({ rounds }) => rounds,
  step: playRound,
  stepWithDeeds: playRoundWithDeeds,
  standings,
  outcome,
  digest,
  model,
});
