import { gzipSync } from "node:zlib";
import type { Game } from "../../../shared/games/game.ts";
import { ChunkCutter, type Exported } from "../../../shared/replay/chunks.ts";
import { encodeReplay, type Replay } from "../../../shared/replay/file.ts";
import { headerOf } from "../../../shared/replay/frames.ts";
import { framesOf, simulationOf } from "../../../shared/replay/resimulate.ts";
import type { GamePack } from "../../games/pack.ts";
import { playerPage } from "../local/player-page.ts";

/**
 * One HTML file that plays a match with no server. It holds frames, so that it plays at once, and the replay and rules,
 * from which it works out views and actions when they are asked for.
 */
export function pageOf(pack: GamePack, replay: Replay, file: string): Promise<string> {
  const match = gzipSync(linesOf(pack.game, replay, file).join("\n"));
  return playerPage(pack, { replay: encodeReplay(replay), match });
}

function linesOf(game: Game, replay: Replay, file: string): string[] {
  const simulation = simulationOf(game, replay);
  const exported: Exported = { header: headerOf(simulation), result: replay.result, file };
  const lines = [JSON.stringify(exported)];
  const cutter = new ChunkCutter(exported.header.shape);
  for (const frame of framesOf(simulation, replay)) {
    if (cutter.add(frame) || frame.round === replay.journal.length) lines.push(cutter.chunk());
  }
  return lines;
}
