import type { MatchResult } from "../../../shared/match/result.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import { lateMessage } from "../../../shared/protocol/bot.ts";
import type { GamePack } from "../../games/pack.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { type LocalWatcher, playLocally } from "../../match/offline/play.ts";
import { BudgetTally } from "../local/budgets.ts";
import { FaultReporter, formatResult, printLog, roundPrinter } from "../local/report.ts";

export type ReportFlags = { json?: boolean };

/** Plays one match, and tells the terminal how it goes and how it ended. */
export async function playAndReport(
  pack: GamePack,
  spec: MatchSpec,
  bots: readonly BotSource[],
  flags: ReportFlags,
  watcher: LocalWatcher,
): Promise<MatchResult> {
  const reporters = spec.players.map((name) => new FaultReporter(name));
  const budgets = new BudgetTally();
  const showRound = roundPrinter();
  const result = await playLocally(pack, spec, bots, {
    ...watcher,
    entry(entry) {
      watcher.entry?.(entry);
      budgets.add(entry);
      showRound(entry.round);
    },
    note(note) {
      watcher.note?.(note);
      if (note.log) printLog(spec.players[note.seat]!, note.log);
      if (note.lateMs) reporters[note.seat]!.reportLate(lateMessage(note.round, note.lateMs));
    },
    fault: (fault, seat) => reporters[seat]!.report(fault),
  });
  console.log(flags.json ? JSON.stringify(budgets.addTo(result)) : formatResult(result));
  return result;
}
