import type { RoundReport } from "../../match/referee/referee.ts";

/** So many of a seat's faults are kept in its notes. The bot itself is told of each. */
const FAULTS_KEPT = 100;

const PUBLIC_WORDS: Record<string, string> = {
  late: "no action came.",
  absent: "the bot was not there.",
  invalid: "its answer was invalid.",
};

/**
 * A fault can quote a bot's error, its files' names or what it printed, and a journal is public. This gives a
 * function for one match, which moves each fault's text to its seat's notes, where only its owner reads it.
 */
export function withPrivateFaults(): (report: RoundReport) => RoundReport {
  const kept = new Map<number, Set<string>>();
  return (report) => {
    const { round } = report.entry;
    const notes = [...report.notes];
    const receipts = report.entry.receipts.map((receipt, seat) => {
      const { status, fault } = receipt;
      if (fault === undefined) return receipt;
      const texts = kept.get(seat) ?? new Set();
      const hasError = notes.some((note) => note.round === round && note.seat === seat && note.error);
      if (!hasError && !texts.has(fault) && texts.size < FAULTS_KEPT) {
        kept.set(seat, texts.add(fault));
        notes.push({ round, seat, error: { message: fault } });
      }
      return { ...receipt, fault: `${PUBLIC_WORDS[status]} Only its owner's log has the details.` };
    });
    return { ...report, entry: { ...report.entry, receipts }, notes };
  };
}
