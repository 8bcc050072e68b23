import Papa from "papaparse";
import { InputError } from "../errors.ts";
import { quote, unwrapped } from "../input.ts";
import { cleanName, nameKey } from "../names.ts";
import { ENTRANT_LIMIT } from "./spec.ts";

/** `row` counts from 1, as a spreadsheet does. */
export type RosterRow = { name: string; bot?: string; row: number };

/** In characters. */
export const ROSTER_LIMIT = 1_000_000;
/** A spreadsheet may save many empty rows, and a cell of notes may have several lines. */
const LINE_LIMIT = 100_000;
/** How far down a heading is looked for, and how long it can be. */
const HEADING_ROWS = 100;
const HEADING_LENGTH = 40;

/** Where a roster has several, the earliest in the list is the one. */
const NAME_HEADINGS = [
  "name",
  "full name",
  "team name",
  "entrant",
  "team",
  "nickname",
  "player",
  "contestant",
  "participant",
  "student",
];
const BOT_HEADINGS = ["bot", "bot file", "command"];

type Row = { cells: string[]; row: number; isBroken: boolean };

/** The rows under the heading, and which cells are which. */
type Sheet = { rows: Row[]; heading: string[]; name: number; bot: number };

/** Reads a CSV file with a `name` column and perhaps a `bot` column, or a plain list of names. */
export function parseRoster(text: string): RosterRow[] {
  if (text.length > ROSTER_LIMIT) throw new InputError("The roster is over the limit of a million characters.");
  if (/[\0\uFFFD]/.test(text)) throw new InputError('The roster is not UTF-8 text: save it as "CSV UTF-8".');
  const lines = unwrapped(text).split(/\r\n?|\n/, LINE_LIMIT + 1);
  if (lines.length > LINE_LIMIT) throw new InputError(`The roster is over the limit of ${LINE_LIMIT} lines.`);
  const sheet = sheetOf(lines.join("\n"));
  if (sheet.rows.length === 0) throw new InputError("The roster has no names in it.");
  if (sheet.rows.length > ENTRANT_LIMIT) {
    throw new InputError(`The roster has ${sheet.rows.length} rows, over the limit of ${ENTRANT_LIMIT}.`);
  }
  const rowOfName = new Map<string, number>();
  return sheet.rows.map((row) => {
    try {
      const entry = entryOf(row, sheet);
      const earlier = rowOfName.get(nameKey(entry.name));
      if (earlier) throw new InputError(`${quote(entry.name)} is already in row ${earlier}.`);
      rowOfName.set(nameKey(entry.name), row.row);
      return entry;
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Roster, row ${row.row}: ${error.message}`) : error;
    }
  });
}

/** The separator is whichever gives the widest heading. Counting separators would be misled by titles and notes. */
function sheetOf(text: string): Sheet {
  const readings = [",", ";", "\t", "|"].map((delimiter) => rowsOf(text, delimiter));
  const [headed] = readings.flatMap(underHeading).sort((a, b) => b.heading.length - a.heading.length);
  if (headed) return headed;
  const rows = readings[0]!;
  const wide = rows.find(({ cells }) => cells.length > 1 || /[;\t]/.test(cells[0]!));
  if (wide)
    throw new InputError(`Roster, row ${wide.row}: there are several columns, so one must have the heading "name".`);
  return { rows, heading: [""], name: 0, bot: -1 };
}

function rowsOf(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const broken = new Set(errors.map(({ row }) => row));
  return data.flatMap((raw, index) => {
    const cells = raw.map((cell) => cell.trim());
    cells.length = cells.findLastIndex(Boolean) + 1;
    return cells.length > 0 ? [{ cells, row: index + 1, isBroken: broken.has(index) }] : [];
  });
}

function underHeading(rows: Row[]): Sheet[] {
  for (const [index, { cells }] of rows.slice(0, HEADING_ROWS).entries()) {
    const name = columnOf(cells, NAME_HEADINGS);
    // Further down a plain list, a lone "Team" is somebody's name.
    if (name < 0 || (index > 0 && cells.length === 1 && columnOf(cells, ["name"]) < 0)) continue;
    const heading = cells.join();
    const below = rows.slice(index + 1).filter((row) => row.cells.join() !== heading);
    return [{ rows: below, heading: cells, name, bot: columnOf(cells, BOT_HEADINGS) }];
  }
  return [];
}

function columnOf(cells: string[], headings: string[]): number {
  const words = cells.map((cell) =>
    cell
      .slice(0, HEADING_LENGTH)
      .toLowerCase()
      .replace(/[\s_-]+/g, " ")
      .replace(/s?[ :*]*$/, ""),
  );
  return headings.map((heading) => words.indexOf(heading)).find((column) => column >= 0) ?? -1;
}

function entryOf({ cells, row, isBroken }: Row, sheet: Sheet): RosterRow {
  if (isBroken) throw new InputError("a quotation mark is out of place or never closed.");
  if (cells.length > sheet.heading.length) {
    throw new InputError(
      `${quote(cells.at(-1))} is under no heading; if it is part of a name, put the name in quotes.`,
    );
  }
  if (!cells[sheet.name]) throw new InputError("the name is missing.");
  // Exported standings have an apostrophe before a name that starts like a formula.
  const name = cleanName(cells[sheet.name]!.replace(/^'(?=[=+\-@])/, ""));
  const bot = cells[sheet.bot];
  return bot ? { name, bot, row } : { name, row };
}
