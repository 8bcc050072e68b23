import { csvWithDetails } from "../tournament/export.ts";
import type { Details } from "../tournament/roster.ts";
import { type Mark, OUTCOMES, verdictOf, winsOf } from "./marks.ts";
import type { GradingPlan } from "./plan.ts";

/** `replays` is where a row's replays are: a folder or a link. */
export type SheetRow = { mark: Mark; details: Details; replays: string };

/** Each row has the seed and the terms, so that it stays a plain table, which can be sorted and imported. */
export function marksCsv(
  { benchmarks, seed, terms }: Pick<GradingPlan, "benchmarks" | "seed" | "terms">,
  rows: readonly SheetRow[],
): string {
  const figures = benchmarks.flatMap((bot) => OUTCOMES.map((outcome) => `${bot} ${outcome}`));
  const heading = ["Name", "Status", "Won", ...figures, "Faults", "Version", "Handed in", "Limit", "Note"];
  const cellsOf = ({ mark, replays }: SheetRow) => [
    ...[mark.name, verdictOf(mark), winsOf(mark)],
    ...mark.against.flatMap((tally) => OUTCOMES.map((outcome) => tally[outcome])),
    ...[mark.faults, mark.version ?? "", mark.handedInAt ?? ""],
    ...[mark.status === "ok" ? (mark.timed ? "timed" : "counted") : "", mark.note],
    ...[replays, seed, terms],
  ];
  return csvWithDetails(
    [[...heading, "Replays", "Seed", "Terms"], ...rows.map(cellsOf)],
    rows.map(({ details }) => details),
  );
}
