import { z } from "zod";
import type { GameView, SampleView } from "../../shared/event/views.ts";
import { Simulation } from "../../shared/match/simulation.ts";
import { specify } from "../../shared/match/spec.ts";
import { distinctNames } from "../../shared/names.ts";
import { newSeed } from "../secrets.ts";
import { handPlayOf } from "./by-hand.ts";
import { schemasOf } from "./json-schemas.ts";
import type { GamePack } from "./pack.ts";

export async function gameViewOf(pack: GamePack): Promise<GameView> {
  const { game, bots } = pack;
  const { name, title, summary, version, seats, clock, hiddenInformation } = game;
  const { properties = {} } = z.toJSONSchema(game.options, { io: "input", unrepresentable: "any" });
  return {
    ...{ name, title, summary, version, seats, clock, hiddenInformation },
    options: game.options.parse({}),
    optionSchemas: properties as GameView["optionSchemas"],
    maps: Object.keys(game.maps?.named ?? {}),
    takesMaps: game.maps !== undefined,
    bots: Object.keys(bots),
    schemas: schemasOf(pack),
    byHand: (await handPlayOf(pack)).rivals,
  };
}

const samples = new WeakMap<GamePack, SampleView>();

/** What a bot is sent as a match begins. Its seed is its own, and it has none of the event's maps or options. */
export function sampleOf(pack: GamePack): SampleView {
  const { game, bots } = pack;
  if (!samples.has(pack)) {
    const players = distinctNames(["you", ...Array(game.seats.usual - 1).fill(Object.keys(bots)[0] ?? "rival")]);
    const match = new Simulation(game, specify(game, { players, seed: newSeed() }));
    const { deadlineMs, bankMs } = game.clock;
    const turn = { type: "turn", id: 1, round: 0, deadlineMs, bankMs, view: match.view(0) } as const;
    samples.set(pack, { start: match.start("sample", 0), turn });
  }
  return samples.get(pack)!;
}
