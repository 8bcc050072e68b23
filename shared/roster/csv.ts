import Papa from "papaparse";
import { InputError } from "../errors.ts";
import { unwrapped } from "../input.ts";

// CSV as spreadsheets save it and open it.

/** In characters. */
const SHEET_LIMIT = 1_000_000;
/** A character takes up to four. */
export const SHEET_BYTES = 4 * SHEET_LIMIT;
/** A spreadsheet may save many empty rows, and a cell of notes may have several lines. */
const LINE_LIMIT = 100_000;

/** `row` counts from 1, as a spreadsheet does. Empty cells at the end are left out. */
export type Row = { cells: string[]; row: number; isBroken: boolean };

/** The rows that are not empty under one separator, and how many lines it splits. */
export type Reading = { separator: string; rows: Row[]; splits: number };

/**
 * Where a formula could start. Quotes are no guard, as a spreadsheet that splits on another separator finds them in the
 * middle of a cell. Between spaces, as in "Ada - Bo", a sign is harmless.
 */
const FORMULA = String.raw`(?<=(?:^|[,;|\t\r\n])[\s"]*MARK)|(?<=[\s:]"*MARK)(?=\S\S)`;
const FORMULA_START = new RegExp(`(?=[=+\\-@])(?:${FORMULA.replaceAll("MARK", "")})`, "g");
const FORMULA_GUARD = new RegExp(`'(?=[=+\\-@])(?:${FORMULA.replaceAll("MARK", "'")})`, "g");

/** A file does not say what its separator is, so it is read with each. */
export function readingsOf(text: string): Reading[] {
  if (text.length > SHEET_LIMIT) throw new InputError("The roster is over the limit of a million characters.");
  if (/[\0\uFFFD]/.test(text)) throw new InputError('The roster is not UTF-8 text: save it as "CSV UTF-8".');
  const lines = unwrapped(text).split(/\r\n?|\n/, LINE_LIMIT + 1);
  if (lines.length > LINE_LIMIT) throw new InputError(`The roster is over the limit of ${LINE_LIMIT} lines.`);
  return [",", ";", "\t", "|"].map((separator) => readingOf(lines.join("\n"), separator));
}

function readingOf(text: string, separator: string): Reading {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: "\n" });
  const broken = new Set(errors.map(({ row }) => row));
  const rows = data.flatMap((raw, index) => {
    const cells = raw.map((cell) => cell.trim().replace(FORMULA_GUARD, ""));
    cells.length = cells.findLastIndex(Boolean) + 1;
    return cells.length > 0 ? [{ cells, row: index + 1, isBroken: broken.has(index) }] : [];
  });
  return { separator, rows, splits: data.filter((raw) => raw.length > 1).length };
}

export type Cells = (string | number)[];

/** The byte order mark makes Excel read UTF-8. An apostrophe keeps text from being taken for a formula. */
export function formatCsv(rows: Cells[]): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replace(FORMULA_START, "'") : cell)),
  );
  const quotes = (cell: unknown) => /^'|[;|\t]/.test(`${cell}`);
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(guarded, { quotes })}\r\n`;
}
