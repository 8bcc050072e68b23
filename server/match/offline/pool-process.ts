// One process of the pool: it plays the matches that it is sent, one at a time.
import { InputError, messageOf } from "../../../shared/errors.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import { loadPackFor } from "../../games/catalog.ts";
import type { GamePack } from "../../games/pack.ts";
import type { BotSource } from "../bot-source.ts";
import { CodeReceiver } from "../code-transfer.ts";
import { hideFromJail } from "./jail.ts";
import { playLocally } from "./play.ts";
import type { MatchJob, PlayedMatch, Reply, Request, Setup } from "./pool.ts";
import { takeRemarks } from "./remarks.ts";

const { plugins, hidden }: Setup = JSON.parse(process.argv[2]!);
const code = new CodeReceiver();
let pack: GamePack | undefined;

async function play({ spec, bots, wantsReplay }: MatchJob): Promise<PlayedMatch> {
  pack ??= await loadPackFor(spec, plugins);
  const journal: JournalEntry[] = [];
  const { remarks, watcher } = takeRemarks(bots.length);
  const result = await playLocally(pack, spec, bots, {
    ...watcher,
    keepsJournal: wantsReplay,
    entry(entry) {
      watcher.entry(entry);
      if (wantsReplay) journal.push(entry);
    },
  });
  if (!wantsReplay) return { result, remarks };
  const { encodeReplay } = await import("../../../shared/replay/file.ts");
  return { result, remarks, replay: encodeReplay({ spec, journal, result }) };
}

hideFromJail(hidden);

// Leaving through `exit` is what ends the bots' processes. The channel closes however the parent ends.
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, () => process.exit());

process.on("message", async (request: Request) => {
  if (!("spec" in request)) return code.hear(request);
  const job = { ...request, bots: code.restore<BotSource>(request.bots) };
  const reply = await play(job).catch((error): Reply => {
    if (!(error instanceof InputError)) throw error;
    return { refusal: messageOf(error) };
  });
  // With a callback, a parent that has just gone is no error.
  process.send!(reply, () => {});
});
