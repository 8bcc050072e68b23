import type { Cells } from "../roster/csv.ts";
import { csvWithDetails } from "../roster/export.ts";
import type { Details } from "../roster/teams.ts";
import type { StandingsTable } from "./standings.ts";
import type { Absence } from "./state.ts";

export type NamedStanding = {
  name: string;
  rank: number;
  seeding: number;
  figures: Record<string, number>;
  tieBreak: string | null;
  absence?: Absence;
  /** A roster's other columns, which only the organiser gets. */
  details?: Record<string, string>;
};

type NameOf = (entrant: string) => string;
export type DetailsOf = (entrant: string) => Details;

const none: DetailsOf = () => [];

export function standingsJson({ standings }: StandingsTable, nameOf: NameOf, detailsOf = none): NamedStanding[] {
  return standings.map(({ entrant, rank, seeding, figures, tieBreak, absence }) => {
    const standing = { name: nameOf(entrant), rank, seeding, figures, tieBreak, ...(absence && { absence }) };
    const details = detailsOf(entrant);
    return details.length > 0 ? { ...standing, details: Object.fromEntries(details) } : standing;
  });
}

/** A heading, and then a row for each entrant. */
export function standingsRows({ columns, standings }: StandingsTable, nameOf: NameOf): Cells[] {
  return [
    ["Rank", "Name", ...columns.map(({ title }) => title), "Tie-break"],
    ...standings.map(({ rank, entrant, figures, tieBreak }) => {
      return [rank, nameOf(entrant), ...columns.map(({ key }) => figures[key]!), tieBreak ?? ""];
    }),
  ];
}

export function standingsCsv(table: StandingsTable, nameOf: NameOf, detailsOf = none): string {
  const details = table.standings.map(({ entrant }) => detailsOf(entrant));
  return csvWithDetails(standingsRows(table, nameOf), details);
}
