import type { JournalEntry } from "../../../shared/match/journal.ts";
import type { Note } from "../../../shared/match/notes.ts";
import type { MatchResult } from "../../../shared/match/result.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import type { Fault } from "../../../shared/protocol/bot.ts";
import type { GamePack } from "../../games/pack.ts";
import type { Costs } from "../../sandbox/profile.ts";
import type { BotSource } from "../bot-source.ts";
import { Referee } from "../referee/referee.ts";
import type { Seat, SeatAnswer } from "../referee/seat.ts";
import { InlineSeat } from "../seats/inline-seat.ts";

export type LocalWatcher = {
  /** `false` if it keeps no entry, which then needs no digest. */
  keepsJournal?: boolean;
  /** Cuts the match short. It then rejects with the signal's reason, once nothing of its bots is left running. */
  signal?: AbortSignal;
  entry?(entry: JournalEntry): void;
  note?(note: Note): void;
  fault?(fault: Fault, seat: number): void;
  answer?(answer: SeatAnswer, seat: number): void;
  /** With this, the bots that can be are profiled. */
  costs?: ((costs: Costs, seat: number) => void) | undefined;
};

/** A match of house bots starts sooner if nothing that runs other bots is loaded. */
async function openSeats(
  pack: GamePack,
  spec: MatchSpec,
  bots: readonly BotSource[],
  isProfiled: boolean,
): Promise<Seat[]> {
  if (bots.every(({ kind }) => kind === "house")) return bots.map(({ name }) => new InlineSeat(pack, name));
  const { openSeat } = await import("./seats.ts");
  return bots.map((source) => openSeat(pack, spec, source, isProfiled));
}

/** One match with no server. House bots think on this thread, so run one such match a thread. */
export async function playLocally(
  pack: GamePack,
  spec: MatchSpec,
  bots: readonly BotSource[],
  watcher: LocalWatcher = {},
): Promise<MatchResult> {
  const seats = await openSeats(pack, spec, bots, watcher.costs !== undefined);
  for (const [at, seat] of seats.entries()) {
    seat.on("answer", (answer) => watcher.answer?.(answer, at));
    if (watcher.costs) seat.on("costs", (costs) => watcher.costs?.(costs, at));
  }
  const referee = new Referee({
    match: "local",
    game: pack.refereed,
    spec,
    seats,
    // A plug-in's digest is taken all the same, as that checks it.
    skipsDigests: watcher.keepsJournal === false && !pack.plugin,
    record({ entry, notes, faults }) {
      watcher.entry?.(entry);
      for (const note of notes) watcher.note?.(note);
      for (const [seat, fault] of faults.entries()) if (fault) watcher.fault?.(fault, seat);
    },
  });
  const { signal } = watcher;
  const callOff = () => referee.callOff();
  if (signal?.aborted) callOff();
  signal?.addEventListener("abort", callOff);
  let result: MatchResult | null = null;
  try {
    result = await referee.play();
    if (!result) throw signal?.reason;
    return result;
  } finally {
    signal?.removeEventListener("abort", callOff);
    for (const note of await referee.dismiss(result)) watcher.note?.(note);
  }
}
