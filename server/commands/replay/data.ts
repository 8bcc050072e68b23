import { InputError } from "../../../shared/errors.ts";
import type { Game } from "../../../shared/games/game.ts";
import { decodeReplay, type Replay } from "../../../shared/replay/file.ts";
import { resimulate, simulationOf } from "../../../shared/replay/resimulate.ts";
import { Catalog } from "../../games/catalog.ts";
import type { PluginFlags } from "../flags.ts";
import { ownStdout } from "../local/own-stdout.ts";
import { blaming, readReplayFile } from "./open.ts";

type Flags = PluginFlags & { setup?: boolean };

/** Rows are written together, once they have this many characters. */
const BATCH_LENGTH = 65_536;

/** The `replay data` command. A file that is refused gives no row, and does not stop the others. */
export async function printData(files: string[], flags: Flags): Promise<void> {
  const write = ownStdout();
  const catalog = await Catalog.load(flags.plugin);
  for (const file of files) {
    try {
      const bytes = readReplayFile(file);
      await blaming(file, async () => {
        const replay = decodeReplay(bytes);
        const { game } = catalog.packFor(replay.spec);
        for (const _ of resimulate(simulationOf(game, replay), replay));
        for (const batch of batchesOf(rowsOf(game, replay, file, flags))) await write(batch);
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`ringside: ${error.message}`);
      process.exitCode = 2;
    }
  }
}

function* rowsOf(game: Game, replay: Replay, match: string, flags: Flags): Generator<object> {
  const simulation = simulationOf(game, replay);
  const { players } = replay.result;
  const setups = players.map((_, seat) => flags.setup && simulation.start(match, seat).setup);
  for (const entry of replay.journal) {
    const { round, actions, receipts } = entry;
    for (const [seat, { status }] of receipts.entries()) {
      if (status === "out") continue;
      const { name: player, rank } = players[seat]!;
      const [view, action, setup] = [simulation.view(seat), actions[seat], setups[seat]];
      yield { match, round, seat, view, action, rank, player, status, setup };
    }
    simulation.play(entry);
  }
}

function* batchesOf(rows: Iterable<object>): Generator<string> {
  let batch = "";
  for (const row of rows) {
    batch += `${JSON.stringify(row)}\n`;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}
