import { inOneLine, listProblems } from "../../shared/code/problem.ts";
import type { GradedMatch } from "../../shared/grading/marks.ts";
import type { Bout } from "../../shared/grading/plan.ts";
import type { PlayedMatch } from "../match/offline/pool.ts";
import type { Remarks } from "../match/offline/remarks.ts";

/** A bot that fails so many turns at the end has stopped for good, although it may have led until then. */
const LAST_TURNS = 5;

const hasCrashed = ({ turns }: Remarks) => turns.failed > turns.all / 2 || turns.failedAtEnd >= LAST_TURNS;

/** What a match counts as for the hand-in in `seat`. */
export function gradeMatch(
  { result, remarks }: PlayedMatch,
  seat: number,
): Omit<GradedMatch, keyof Bout | "seat" | "map"> {
  const [own, rivals] = [result.players[seat]!, result.players.toSpliced(seat, 1)];
  const best = rivals.reduce((one, other) => (other.rank < one.rank ? other : one));
  const crashed = hasCrashed(remarks[seat]!);
  const problem = problemOf(remarks[seat]!);
  return {
    outcome: crashed || own.rank > best.rank ? "lost" : own.rank < best.rank ? "won" : "drawn",
    scores: [own.score, best.score],
    faults: Object.values(own.faults).reduce((sum, count) => sum + count, remarks[seat]!.errors),
    ...(crashed && { crashed }),
    ...(remarks.toSpliced(seat, 1).some(hasCrashed) && { benchmarkCrashed: true }),
    ...(problem && { problem: inOneLine(problem) }),
  };
}

const problemOf = ({ error, fault }: Remarks) =>
  error ? `Round ${error.round}: ${listProblems([error])}` : fault?.message;
