import type { Start } from "../../shared/protocol/bot.ts";
import { loadInto } from "./load.ts";
import { Thread } from "./thread.ts";

const NO_MATCH: Start = { type: "start", match: "", game: "", seat: 0, players: [], botSeed: "", setup: {} };

/** Loads TypeScript or JavaScript in a sandbox, and throws an `InputError` with the line and the cause if it is no bot. */
export async function checkSource(source: string): Promise<void> {
  const thread = new Thread();
  try {
    await loadInto(thread, source, NO_MATCH);
  } finally {
    await thread.close();
  }
}
