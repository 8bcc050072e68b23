import type { MatchResult } from "../../../shared/match/result.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import type { GamePack } from "../../games/pack.ts";
import type { BotSource } from "../../match/bot-source.ts";
import { type LocalWatcher, playLocally } from "../../match/offline/play.ts";
import { formatResult, roundPrinter } from "../local/report.ts";
import { SeatReport } from "./seat-report.ts";

export type ReportFlags = { json?: boolean; profile?: boolean };

/** Plays one match, and tells the terminal how it goes and how it ended. */
export async function playAndReport(
  pack: GamePack,
  spec: MatchSpec,
  bots: readonly BotSource[],
  flags: ReportFlags,
  watcher: LocalWatcher,
): Promise<MatchResult> {
  const reports = await Promise.all(bots.map((bot, seat) => SeatReport.open(spec.players[seat]!, bot)));
  const showRound = roundPrinter();
  const result = await playLocally(pack, spec, bots, {
    ...watcher,
    entry(entry) {
      watcher.entry?.(entry);
      for (const [seat, receipt] of entry.receipts.entries()) reports[seat]!.addTurn(entry.round, receipt);
      showRound(entry.round);
    },
    note(note) {
      watcher.note?.(note);
      reports[note.seat]!.addNote(note);
    },
    fault(fault, seat) {
      watcher.fault?.(fault, seat);
      reports[seat]!.addFault(fault);
    },
    answer(answer, seat) {
      watcher.answer?.(answer, seat);
      reports[seat]!.addAnswer(answer);
    },
    costs: flags.profile ? (costs, seat) => reports[seat]!.addCosts(costs) : undefined,
  });

  for (const [seat, { faults }] of result.players.entries()) reports[seat]!.sumUp(faults, flags);
  const players = result.players.map((player, seat) => ({ ...player, ...reports[seat]!.costs() }));
  const table = formatResult(result, (seat) => bots[seat]!.kind === "house");
  const costs = reports.flatMap((report) => report.costsInWords());
  console.log(flags.json ? JSON.stringify({ ...result, players }) : [table, ...costs].join("\n\n"));
  return result;
}
