import { loadPack } from "../../server/games/catalog.ts";
import { framesOf, simulationOf } from "../../shared/replay/resimulate.ts";
import { play } from "./play.ts";

/** A match of house bots, as a replay and as frames. `players` renames the seats. */
export async function recordMatch(gameName, botNames, { players, ...settings } = {}) {
  const { game, bots } = await loadPack(gameName);
  const replay = await play(
    game,
    botNames.map((name) => bots[name]),
    settings,
  );
  for (const [seat, name] of (players ?? []).entries()) {
    replay.spec.players[seat] = name;
    replay.result.players[seat].name = name;
  }
  return { game, replay, frames: framesOfReplay(game, replay) };
}

export const framesOfReplay = (game, replay) => [...framesOf(simulationOf(game, replay), replay)];
