import { checkWritable } from "../../files.ts";
import { loadPack } from "../../games/catalog.ts";
import { playAndSave } from "./save.ts";
import { type Flags, setUp } from "./setup.ts";
import { warmUpSooner } from "./warm-up.ts";

/** The `match` command. What only some of its flags need is loaded for those, so that a plain match starts soon. */
export async function runMatch(gameName: string, flags: Flags): Promise<void> {
  const setup = await setUp(await loadPack(gameName, flags.plugin), flags);
  if (flags.replay) checkWritable(flags.replay);
  if (flags.watch) return (await import("./workbench/watch.ts")).playOnEachSave(setup, flags);

  if (setup.bots.every(({ kind }) => kind === "house")) await warmUpSooner();
  else await (await import("../../match/offline/checks.ts")).checkBots(setup.bots, setup.spec.game);
  if (flags.open) await (await import("./workbench/open.ts")).playInView(setup, flags);
  else await playAndSave(setup, flags);
}
