import { InputError } from "../../../shared/errors.ts";
import { decodeReplay, REPLAY_LIMIT, type Replay } from "../../../shared/replay/file.ts";
import { readUserFile } from "../../files.ts";
import { loadPackFor } from "../../games/catalog.ts";
import type { GamePack } from "../../games/pack.ts";
import type { PluginFlags } from "../flags.ts";

export const readReplayFile = (file: string) => readUserFile(file, REPLAY_LIMIT);

/** Runs `work` on a replay file's contents, and puts the file's name before any complaint about them. */
export async function withReplay<T>(
  file: string,
  { plugin }: PluginFlags,
  work: (replay: Replay, pack: GamePack) => T,
): Promise<Awaited<T>> {
  const bytes = readReplayFile(file);
  return await blaming(file, async () => {
    const replay = decodeReplay(bytes);
    return work(replay, await loadPackFor(replay.spec, plugin));
  });
}

export async function blaming<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}
