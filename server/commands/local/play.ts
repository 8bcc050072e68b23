import { readProblem } from "../../../shared/code/problem.ts";
import type { Game } from "../../../shared/games/game.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import type { Note } from "../../../shared/match/notes.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import type { Fault } from "../../../shared/protocol/bot.ts";
import type { GamePack } from "../../games/pack.ts";
import { type BotSource, launchOf, type SandboxedBot } from "../../match/bot-source.ts";
import { Referee } from "../../match/referee/referee.ts";
import type { Seat } from "../../match/referee/seat.ts";
import { InlineSeat } from "../../match/seats/inline-seat.ts";
import { JailSeat } from "../../match/seats/jail-seat.ts";
import { ProcessSeat } from "../../match/seats/process-seat.ts";
import { SandboxSeat } from "../../match/seats/sandbox-seat.ts";
import { adviceOnLack, localJail } from "./bots.ts";

export type LocalWatcher = {
  entry?(entry: JournalEntry): void;
  note?(note: Note): void;
  fault?(fault: Fault, seat: number): void;
};

export function openSeat(pack: GamePack, spec: MatchSpec, source: BotSource): Seat {
  if (source.kind === "sandboxed") return openSandbox(pack.refereed, spec, source);
  return source.kind === "house" ? new InlineSeat(pack.bots[source.name]!) : new ProcessSeat(launchOf(source));
}

export function openSandbox(
  game: Pick<Game, "budgetScale">,
  spec: Pick<MatchSpec, "budgetFactor">,
  { code, path, isJailed }: SandboxedBot,
): Seat {
  const seat = isJailed ? new JailSeat(localJail, spec, code) : new SandboxSeat(game, spec, code);
  return seat.on("answer", function advise({ error }) {
    const advice = adviceOnLack(path, readProblem(error)?.message ?? "");
    if (advice) seat.off("answer", advise).emit("log", `${advice}\n`);
  });
}

/** One match with no server. House bots think on this thread, so run one such match a thread. */
export async function playLocally(
  pack: GamePack,
  spec: MatchSpec,
  bots: readonly BotSource[],
  watcher: LocalWatcher = {},
): Promise<MatchResult> {
  const referee = new Referee({
    match: "local",
    game: pack.refereed,
    spec,
    seats: bots.map((source) => openSeat(pack, spec, source)),
    record({ entry, notes, faults }) {
      watcher.entry?.(entry);
      for (const note of notes) watcher.note?.(note);
      for (const [seat, fault] of faults.entries()) if (fault) watcher.fault?.(fault, seat);
    },
  });
  let result: MatchResult | null = null;
  try {
    result = await referee.play();
    return result!;
  } finally {
    for (const note of await referee.dismiss(result)) watcher.note?.(note);
  }
}
