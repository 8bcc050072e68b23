import type { Problem } from "../../../shared/code/problem.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import { type Fault, type Late, lateMessage } from "../../../shared/protocol/bot.ts";
import type { LocalWatcher } from "./play.ts";

/** How a seat fared in a match. A turn fails if the bot throws in it, or gives no valid action. */
export type Remarks = {
  /** The first of each. */
  fault?: Fault;
  late?: Late;
  log?: string;
  error?: Problem & { round: number };
  turns: { all: number; failed: number; failedAtEnd: number };
  /** The turns in which it threw and then idled, which no fault counts. */
  errors: number;
};

/** Gives each seat's remarks, and the watcher that fills them in as the match is played. */
export function takeRemarks(seats: number): {
  remarks: Remarks[];
  watcher: Required<Omit<LocalWatcher, "costs" | "keepsJournal" | "signal">>;
} {
  const remarks = Array.from(
    { length: seats },
    (): Remarks => ({ turns: { all: 0, failed: 0, failedAtEnd: 0 }, errors: 0 }),
  );
  const lastThrewIn: number[] = [];
  function countTurn({ round, receipts }: JournalEntry, seat: number): void {
    const [own, { status }] = [remarks[seat]!, receipts[seat]!];
    if (status === "out") return;
    const threw = status === "ok" && lastThrewIn[seat] === round;
    const hasFailed = threw || status !== "ok";
    own.errors += +threw;
    own.turns = {
      all: own.turns.all + 1,
      failed: own.turns.failed + +hasFailed,
      failedAtEnd: hasFailed ? own.turns.failedAtEnd + 1 : 0,
    };
  }
  return {
    remarks,
    watcher: {
      entry(entry) {
        for (const seat of remarks.keys()) countTurn(entry, seat);
      },
      note({ seat, round, log, lateMs, error }) {
        if (lateMs) remarks[seat]!.late ??= lateMessage(round, lateMs);
        if (log) remarks[seat]!.log ??= log;
        if (error) remarks[seat]!.error ??= { ...error, round };
      },
      fault(fault, seat) {
        remarks[seat]!.fault ??= fault;
      },
      // A match keeps only so many notes, so they cannot tell how often a bot threw.
      answer({ id, error }, seat) {
        if (error) lastThrewIn[seat] = id - 1;
      },
    },
  };
}
