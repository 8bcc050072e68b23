import { InputError } from "../../../shared/errors.ts";
import { checkAnswerPart } from "../../../shared/input.ts";
import { type Debug, readDebug } from "../../../shared/match/notes.ts";
import { withPiecesJoined } from "../../../shared/match/remarks.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import type { Replay } from "../../../shared/replay/file.ts";
import type { GamePack } from "../../games/pack.ts";
import { rulesScriptOf } from "../../games/rules-script.ts";
import { findBot, launchOf, type SandboxFlags } from "../../match/bot-source.ts";
import { checkBots } from "../../match/offline/checks.ts";
import { openSeat } from "../../match/offline/seats.ts";
import type { Seat } from "../../match/referee/seat.ts";
import { ProcessSeat } from "../../match/seats/process-seat.ts";
import type { PluginFlags } from "../flags.ts";
import { printLog } from "../local/log.ts";
import { withReplay } from "./open.ts";
import { retrace, wasSent } from "./retrace.ts";

type Flags = PluginFlags & SandboxFlags & { seat: number; round: number; inspect?: boolean; json?: boolean };

/** The `replay debug` command. */
export async function debug(file: string, bot: string, flags: Flags): Promise<void> {
  const { replay, pack } = await withReplay(file, flags, (replay, pack) => ({ replay, pack }));
  checkTurn(replay, flags);
  const seat = await seatFor(pack, replay.spec, bot, flags);
  seat.on("log", (text) => printLog(replay.spec.players[flags.seat]!, text));
  seat.once("mistake", console.error);
  try {
    const { answer, firstDifference } = await retrace(pack.game, replay, seat, flags.seat, flags.round);
    const { actions, receipts } = replay.journal[flags.round]!;
    const remarks = answer.debug == null ? undefined : readDebug(answer.debug);
    const report = {
      round: flags.round,
      seat: flags.seat,
      action: answer.action ?? null,
      recorded: actions[flags.seat],
      status: receipts[flags.seat]!.status,
      firstDifference,
      ...(answer.budget && { budget: answer.budget }),
      ...(answer.stopped && { stopped: answer.stopped }),
      ...(remarks && { debug: withPiecesJoined(remarks) }),
    };
    const judged =
      report.action === null ? undefined : checkAnswerPart(pack.game.actionSchema, report.action, "action");
    const said = textOf(remarks);
    const lines = [
      `Round ${report.round}, seat ${report.seat} (${replay.spec.players[report.seat]})`,
      `  now:      ${JSON.stringify(report.action)}${judged?.ok === false ? ` (invalid: ${judged.message})` : ""}`,
      ...(report.stopped ? [`  stopped:  ${report.stopped}`] : []),
      `  recorded: ${JSON.stringify(report.recorded)}${report.status === "ok" ? "" : ` (${report.status})`}`,
      ...(said ? [`  debug:    ${said.replaceAll("\n", `\n${" ".repeat(12)}`)}`] : []),
      firstDifference === null
        ? "Up to there, the bot gave every action that was recorded."
        : `The bot first differed from the recording in round ${firstDifference}.`,
    ];
    console.log(flags.json ? JSON.stringify(report) : lines.join("\n"));
  } finally {
    await seat.close();
  }
}

function checkTurn({ spec, journal }: Replay, { seat, round }: Flags): void {
  const seats = spec.players.map((name, index) => `${index} (${name})`).join(", ");
  if (seat >= spec.players.length) throw new InputError(`There is no seat ${seat}; the seats are ${seats}.`);
  if (round >= journal.length) {
    throw new InputError(`There is no round ${round}; the match has rounds 0 to ${journal.length - 1}.`);
  }
  if (wasSent(journal[round]!, seat)) return;
  const last = journal.findLast((entry) => entry.round < round && wasSent(entry, seat));
  const why = journal[round]!.receipts[seat]!.fault ?? "it was out, or not to move.";
  const hint = last ? `its last turn before that was in round ${last.round}` : "nor in any round before";
  throw new InputError(`Seat ${seat} was sent no turn in round ${round} (${hint}): ${why}`);
}

async function seatFor(pack: GamePack, spec: MatchSpec, bot: string, { inspect, ...flags }: Flags): Promise<Seat> {
  const source = findBot(bot, [pack], flags);
  await checkBots([source], spec.game);
  if (!inspect) return openSeat(pack, spec, source);
  if (source.kind !== "source" || source.language !== "typescript") {
    throw new InputError("--inspect is for a .ts, .js or .mjs bot, without --sandbox.");
  }
  const { args = [], ...launch } = launchOf(source);
  return new ProcessSeat({ ...launch, args: ["--inspect-brk", ...args], rulesScript: rulesScriptOf(pack) });
}

/** Each line of a piece begins with its id. */
function textOf({ text, pieces = {} }: Debug = {}): string {
  const ofPieces = Object.entries(pieces).map(([id, own]) => own.text?.replace(/^/gm, () => `${id}: `));
  return [text, ...ofPieces].filter(Boolean).join("\n");
}
