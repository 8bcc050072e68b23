import { inOneLine } from "../../../shared/code/problem.ts";
import { type Mark, verdictOf, winsOf } from "../../../shared/grading/marks.ts";
import type { GradingPlan } from "../../../shared/grading/plan.ts";
import { formatTable } from "../local/columns.ts";

export function formatMarks({ benchmarks, terms, seed }: GradingPlan, marks: readonly Mark[], folder: string): string {
  const rows = marks.map((mark) => [
    ...[inOneLine(mark.name), `${verdictOf(mark)}${mark.timed ? ", timed" : ""}`, winsOf(mark)],
    ...mark.against.map(({ won, drawn, lost }) => (mark.status === "ok" ? `${won}-${drawn}-${lost}` : "")),
    mark.faults,
  ]);
  const namesWith = (note: string) => marks.flatMap((mark) => (mark.note === note ? inOneLine(mark.name) : []));
  const notes = [...new Set(marks.flatMap(({ note }) => note || []))].map(
    (note) => `${namesWith(note).join("; ")}: ${note}`,
  );
  return [
    `${terms}; each column is won-drawn-lost`,
    formatTable([["Name", "Status", "Won", ...benchmarks, "Faults"], ...rows]),
    ...(notes.length > 0 ? [notes.join("\n")] : []),
    `The seed is ${seed}, and the replays are in ${folder}`,
  ].join("\n\n");
}
