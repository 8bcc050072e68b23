// One process of the pool: it plays the matches that it is sent, one at a time.
import { InputError, messageOf } from "../../../shared/errors.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import { lateMessage } from "../../../shared/protocol/bot.ts";
import { writeUserFile } from "../../files.ts";
import { loadPackFor } from "../../games/catalog.ts";
import type { GamePack } from "../../games/pack.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { CodeReceiver } from "../../match/code-transfer.ts";
import { playLocally } from "../local/play.ts";
import type { MatchJob, PlayedMatch, Remarks, Reply, Request } from "./pool.ts";

const code = new CodeReceiver();
let pack: GamePack | undefined;

async function play({ spec, bots, replayFile }: MatchJob): Promise<PlayedMatch> {
  pack ??= await loadPackFor(spec, process.argv.slice(2));
  const journal: JournalEntry[] = [];
  const remarks = bots.map((): Remarks => ({}));
  const result = await playLocally(pack, spec, bots, {
    keepsJournal: Boolean(replayFile),
    entry: (entry) => replayFile && journal.push(entry),
    note({ seat, round, log, lateMs }) {
      if (lateMs) remarks[seat]!.late ??= lateMessage(round, lateMs);
      if (log) remarks[seat]!.log ??= log;
    },
    fault(fault, seat) {
      remarks[seat]!.fault ??= fault;
    },
  });
  if (replayFile) {
    const { encodeReplay } = await import("../../../shared/replay/file.ts");
    writeUserFile(replayFile, encodeReplay({ spec, journal, result }));
  }
  return { result, remarks };
}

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
