import { distinctNames } from "../names.ts";
import { type Cells, formatCsv } from "./csv.ts";
import { type Details, rowsOfTeam, type Team } from "./teams.ts";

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
export function csvWithDetails([heading, ...rows]: Cells[], details: Details[]): string {
  const titles = [...new Set(details.flat().map(([title]) => title))];
  const values = details.map((own) => new Map(own));
  return formatCsv([
    distinctNames([...heading!.map(String), ...titles]),
    ...rows.map((row, at) => [...row, ...titles.map((title) => values[at]!.get(title) ?? "")]),
  ]);
}
