import { SHOWING } from "../../local/serve-page.ts";
import { playAndSave } from "../save.ts";
import type { Flags, Setup } from "../setup.ts";
import { LivePage } from "./live-page.ts";
import { Recording } from "./recording.ts";

/** `match --open`: plays one match, and shows it from its start until Ctrl-C. */
export async function playInView(setup: Setup, flags: Flags): Promise<void> {
  const page = await LivePage.open(setup.pack);
  const recording = new Recording(setup, flags.replay);
  page.show(recording);
  recording.end(await playAndSave(setup, flags, recording.watcher));
  // The bots' logs may have pushed the address out of sight.
  console.error(`${SHOWING}\n${page.address}`);
}
