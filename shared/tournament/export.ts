import { distinctNames } from "../names.ts";
import type { Details } from "./roster.ts";
import { rowsOfTeam, type Team } from "./roster-teams.ts";
import { formatCsv } from "./sheet.ts";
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

type Cells = (string | number)[];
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

export function rosterCsv(entrants: { name: string; details: Details }[]): string {
  const rows = [["Name"], ...entrants.map(({ name }) => [name])];
  return csvWithDetails(
    rows,
    entrants.map(({ details }) => details),
  );
}

/** Each member of a team has a row, with the team's cells and then its own details. */
export function teamsCsv(heading: readonly string[], teams: readonly { cells: Cells; team: Team }[]): string {
  const people = teams.flatMap(({ cells, team }) => rowsOfTeam(team).map((details) => ({ cells, details })));
  return csvWithDetails(
    [[...heading], ...people.map(({ cells }) => cells)],
    people.map(({ details }) => details),
  );
}

/** Each row's details go after its own cells, so that those keep their places. */
function csvWithDetails([heading, ...rows]: Cells[], details: Details[]): string {
  const titles = [...new Set(details.flat().map(([title]) => title))];
  const values = details.map((own) => new Map(own));
  return formatCsv([
    distinctNames([...heading!.map(String), ...titles]),
    ...rows.map((row, at) => [...row, ...titles.map((title) => values[at]!.get(title) ?? "")]),
  ]);
}
