import Papa from "papaparse";
import type { StandingsTable } from "./standings.ts";

export type NamedStanding = {
  name: string;
  rank: number;
  seeding: number;
  figures: Record<string, number>;
  tieBreak: string | null;
};

type NameOf = (entrant: string) => string;

export function standingsJson({ standings }: StandingsTable, nameOf: NameOf): NamedStanding[] {
  return standings.map(({ entrant, rank, seeding, figures, tieBreak }) => {
    return { name: nameOf(entrant), rank, seeding, figures, tieBreak };
  });
}

/** A heading, and then a row for each entrant. */
export function standingsRows({ columns, standings }: StandingsTable, nameOf: NameOf): (string | number)[][] {
  return [
    ["Rank", "Name", ...columns.map(({ title }) => title), "Tie-break"],
    ...standings.map(({ rank, entrant, figures, tieBreak }) => {
      return [rank, nameOf(entrant), ...columns.map(({ key }) => figures[key]!), tieBreak ?? ""];
    }),
  ];
}

/** The byte order mark makes Excel read UTF-8. A name that starts like a formula gets an apostrophe before it. */
export function standingsCsv(table: StandingsTable, nameOf: NameOf): string {
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(standingsRows(table, nameOf), { escapeFormulae: true })}\r\n`;
}
