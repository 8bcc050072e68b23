import type { Problem } from "../../../shared/code/problem.ts";
import type { Note } from "../../../shared/match/notes.ts";
import type { FrameReceipt } from "../../../shared/protocol/frame.ts";

/** One from a match has the `round` in which it first happened, and how many `times` it did. */
export type ListedProblem = Problem & { round?: number; times?: number };

export type Verdict = Pick<FrameReceipt, "status" | "fault">;

/** From a bot's notes, and from its receipt of each round. Repeats are counted, not listed. */
export function problemsOf(notes: readonly Note[], receipts: readonly Verdict[]): ListedProblem[] {
  const errors = notes.flatMap(({ round, error }) => (error ? { ...error, round } : []));
  const explained = new Set(errors.map(({ round }) => round));
  // A turn that was stopped has a fault too, which only says the same in short.
  const isRepeat = ({ status }: Verdict, round: number) =>
    (status === "late" || status === "absent") && explained.has(round);
  const faults = receipts.flatMap((receipt, round): (Problem & { round: number })[] =>
    receipt.fault && !isRepeat(receipt, round) ? [{ message: receipt.fault, round }] : [],
  );
  const problems = new Map<string, Required<Pick<ListedProblem, "times">> & ListedProblem>();
  for (const problem of [...errors, ...faults].sort((a, b) => a.round - b.round)) {
    const kind = JSON.stringify([problem.file, problem.line, problem.message.replace(/\d+/g, "")]);
    if (!problems.has(kind)) problems.set(kind, { ...problem, times: 0 });
    problems.get(kind)!.times++;
  }
  return [...problems.values()];
}
