import type { SeatOutcome } from "../../../../shared/ranks.ts";

/** Some of one row's matches. `only` is an outcome, or those with faults. */
export type Figure = { row: number | string; against?: number; only?: SeatOutcome | "faults" };

export function linkToSheet(id: string, figure?: Figure): string {
  const fields = Object.entries({ tab: "grading", id, ...figure }).map(([name, value]) => [name, String(value)]);
  return `#/console?${new URLSearchParams(fields)}`;
}

export const linkToReplay = (id: string, row: number, match: number) => `#/gradings/${id}/${row}/${match}`;
