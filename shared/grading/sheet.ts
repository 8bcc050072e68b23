import { SEAT_OUTCOMES } from "../ranks.ts";
import { teamsCsv } from "../roster/export.ts";
import type { Team } from "../roster/teams.ts";
import { type Mark, verdictOf, winsOf } from "./marks.ts";
import type { GradingPlan } from "./plan.ts";

/** `replays` is where a row's replays are: a folder or a link. */
type SheetRow = { mark: Mark; team: Team; replays: string };

/** Each member of a team has a row, and each row has the seed: it is a plain table, to be sorted and imported. */
export function marksCsv(
  { benchmarks, seed, terms }: Pick<GradingPlan, "benchmarks" | "seed" | "terms">,
  rows: readonly SheetRow[],
): string {
  const figures = benchmarks.flatMap((bot) => SEAT_OUTCOMES.map((outcome) => `${bot} ${outcome}`));
  const heading = ["Name", "Status", "Won", ...figures, "Faults", "Version", "Handed in", "Limit", "Note"];
  const cellsOf = ({ mark, replays }: SheetRow) => [
    ...[mark.name, verdictOf(mark), winsOf(mark)],
    ...mark.against.flatMap((tally) => SEAT_OUTCOMES.map((outcome) => tally[outcome])),
    ...[mark.faults, mark.version ?? "", mark.handedInAt ?? ""],
    ...[mark.status === "ok" ? (mark.timed ? "timed" : "counted") : "", mark.note],
    ...[replays, seed, terms],
  ];
  const teams = rows.map((row) => ({ cells: cellsOf(row), team: row.team }));
  return teamsCsv([...heading, "Replays", "Seed", "Terms"], teams);
}
