import type { JournalEntry } from "../../../shared/match/journal.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import { writeUserFile } from "../../files.ts";
import type { LocalWatcher } from "../../match/offline/play.ts";
import { playAndReport } from "./play.ts";
import type { Flags, Setup } from "./setup.ts";

/** Plays a match, and saves its replay if that was asked for. */
export async function playAndSave(
  { pack, spec, bots }: Setup,
  flags: Flags,
  watcher: LocalWatcher = { keepsJournal: false },
): Promise<MatchResult> {
  if (!flags.replay) return playAndReport(pack, spec, bots, flags, watcher);
  const journal: JournalEntry[] = [];
  const result = await playAndReport(pack, spec, bots, flags, {
    ...watcher,
    keepsJournal: true,
    entry(entry) {
      journal.push(entry);
      watcher.entry?.(entry);
    },
  });
  const { encodeReplay } = await import("../../../shared/replay/file.ts");
  writeUserFile(flags.replay, encodeReplay({ spec, journal, result }));
  return result;
}
