import { seedHashOf } from "../../../shared/match/spec.ts";
import { edited, inspectReplay } from "../../../shared/replay/file.ts";
import { resimulate, simulationOf } from "../../../shared/replay/resimulate.ts";
import { loadPackFor } from "../../games/catalog.ts";
import type { PluginFlags } from "../flags.ts";
import { formatResult } from "../local/report.ts";
import { blaming, readReplayFile } from "./open.ts";

/** The `replay verify` command. */
export async function verify(file: string, flags: PluginFlags & { json?: boolean }): Promise<void> {
  const bytes = readReplayFile(file);
  const { spec, result } = await blaming(file, async () => {
    // The checksum comes last, as a round that differs says more about an edit.
    const { replay, intact } = inspectReplay(bytes);
    const { game } = await loadPackFor(replay.spec, flags.plugin);
    for (const _ of resimulate(simulationOf(game, replay), replay));
    if (!intact) throw edited();
    return replay;
  });
  const verdict = `${file} verifies: every round comes out as recorded. The seed's hash is ${seedHashOf(spec.seed)}.`;
  console.log(flags.json ? JSON.stringify(result) : `${verdict}\n${formatResult(result)}`);
}
