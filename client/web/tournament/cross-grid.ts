import type { CrossSeries, CrossTableView } from "../../../shared/event/views.ts";
import { formatPoints } from "../ui/format.ts";

/** A series as one of its two sides sees it. */
export type Cell = {
  stage: number;
  state: Exclude<CrossSeries[3], "finished"> | "won" | "drawn" | "lost";
  /** Its own points first. */
  score: string;
};

/** By row and then by column. The diagonal is empty. */
export function gridOf({ names, series }: CrossTableView): (Cell | undefined)[][] {
  const grid = names.map(() => names.map((): Cell | undefined => undefined));
  for (const [first, second, stage, status, firstPoints, secondPoints, winner] of series) {
    const cellOf = (row: number, own: number, other: number): Cell => ({
      stage,
      state: status !== "finished" ? status : winner === null ? "drawn" : winner === row ? "won" : "lost",
      score: `${formatPoints(own)}–${formatPoints(other)}`,
    });
    grid[first]![second] = cellOf(first, firstPoints, secondPoints);
    grid[second]![first] = cellOf(second, secondPoints, firstPoints);
  }
  return grid;
}
