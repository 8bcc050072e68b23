import { InputError } from "../errors.ts";
import { quote } from "../input.ts";
import { nameKey } from "../names.ts";
import type { Reading, Row } from "./csv.ts";
import {
  botColumnOf,
  byOtherHeading,
  byQuestion,
  byUsualHeading,
  isPrivateHeading,
  isWordName,
  type NameFinder,
} from "./headings.ts";

/** How far down a heading is looked for. */
const HEADING_ROWS = 100;

/** A heading's text, or a number from 1. */
export type Column = string | number;

/** What is left out is guessed. `headingRow` is 0 where there is none. */
export type LayoutChoices = {
  headingRow?: number | undefined;
  nameColumns?: Column[] | undefined;
  botColumn?: Column | undefined;
};

type Table = { rows: Row[]; heading?: Row | undefined };

/** Columns count from 0. `names` is empty if nothing tells where they are. Each guess that may be wrong has a warning. */
export type Layout = Table & { body: Row[]; names: number[]; bot: number | undefined; warnings: string[] };

export function layoutOf(readings: Reading[], choices: LayoutChoices): Layout {
  const { rows, heading } = tableOf(readings, choices);
  const titles = heading?.cells ?? [];
  const repeat = titles.join();
  const body = rows.filter(({ row, cells }) => row > (heading?.row ?? 0) && cells.join() !== repeat);
  const filled = new Set(body.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  const find = (column: Column) => findColumn(column, titles, filled);
  const bot = choices.botColumn === undefined ? botColumnOf(titles) : find(choices.botColumn);
  const { names, warnings } = choices.nameColumns
    ? { names: choices.nameColumns.map(find), warnings: [] }
    : guessNames(titles, body, filled, bot);
  // Beside names that were chosen by number, "Student" may be somebody's role.
  const isHeadedByChance =
    choices.nameColumns?.every((column) => typeof column === "number") === true &&
    bot === undefined &&
    [byUsualHeading, byOtherHeading, byQuestion].every(
      (finder) => finder(names.map((at) => titles[at] ?? "")).length === 0,
    );
  const isGuessed = choices.headingRow === undefined;
  return {
    rows,
    heading,
    body,
    names,
    bot,
    warnings: [...(isGuessed ? doubtsOn({ rows, heading }, isHeadedByChance) : []), ...warnings],
  };
}

/** The separator is whichever gives the widest heading. Counting separators would be misled by titles and notes. */
function tableOf(readings: Reading[], { headingRow, nameColumns = [], botColumn }: LayoutChoices): Table {
  const widest = (find: (reading: Reading) => Row | undefined): Table | undefined =>
    readings
      .map((reading) => ({ rows: reading.rows, heading: find(reading) }))
      .filter(({ heading }) => heading)
      .sort((a, b) => b.heading!.cells.length - a.heading!.cells.length)[0];
  if (headingRow === 0) return withoutHeading(readings);
  if (headingRow !== undefined) {
    const table = widest(({ rows }) => rows.find(({ row }) => row === headingRow));
    if (!table) throw new InputError(`Row ${headingRow} of the roster is empty, so it cannot be the heading.`);
    return table;
  }
  const wanted = [...nameColumns, botColumn].filter((column) => typeof column === "string");
  const hasWanted = ({ cells }: Row) => wanted.length > 0 && wanted.every((title) => indexOf(title, cells) >= 0);
  return (
    widest(({ rows }) => rows.slice(0, HEADING_ROWS).find(hasWanted)) ??
    widest(knownHeading) ??
    widest(questionHeading) ??
    widest((reading) => (nameColumns.length > 0 ? firstWith(byBotHeading, reading) : undefined)) ??
    withoutHeading(readings)
  );
}

function knownHeading(reading: Reading): Row | undefined {
  const usual = reading.rows.slice(0, HEADING_ROWS).find(
    // Further down a plain list, a lone "Team" is somebody's name.
    ({ cells }, at) => byUsualHeading(cells).length > 0 && (at === 0 || cells.length > 1 || isWordName(cells[0]!)),
  );
  if (usual && (usual.cells.some(isWordName) || botColumnOf(usual.cells) !== undefined)) return usual;
  const other = firstWith(byOtherHeading, reading);
  // Under "First name, Last name, Role", the word "Student" is no heading.
  return !usual || (other && other.row < usual.row && other.cells.length >= usual.cells.length) ? other : usual;
}

const byBotHeading: NameFinder = (cells) => (botColumnOf(cells) === undefined ? [] : [[]]);

const questionHeading = (reading: Reading) => firstWith(byQuestion, reading);

/** Only a row that is no narrower than the next can head a table. Names may have a bar in them. */
function firstWith(finder: NameFinder, { rows, separator }: Reading): Row | undefined {
  if (separator === "|") return undefined;
  return rows
    .slice(0, HEADING_ROWS)
    .find(
      ({ cells }, at) =>
        (at === 0 || cells.length > 1) && cells.length >= (rows[at + 1]?.cells.length ?? 0) && finder(cells).length > 0,
    );
}

/** A name is likelier to hold a comma than the other separators, so the comma loses a tie. */
function withoutHeading(readings: Reading[]): Table {
  const { rows } = readings[0]!;
  // A tab before a name only indents it.
  if (rows.every(({ cells }) => cells.length === 1 && !/[;\t]/.test(cells[0]!))) return { rows };
  const splitting = readings.filter(({ separator, splits }) => separator !== "|" && splits > 0);
  return { rows: (splitting.sort((a, b) => a.splits - b.splits).at(-1) ?? readings[0]!).rows };
}

const indexOf = (title: string, titles: string[]) => titles.map(nameKey).indexOf(nameKey(title));

function findColumn(column: Column, titles: string[], filled: Set<number>): number {
  const index = typeof column === "number" ? column - 1 : indexOf(column, titles);
  if (index in titles || filled.has(index)) return index;
  const known = titles.length > 0 ? `; it has ${listOf(titles.filter(Boolean), ", ")}` : "";
  throw new InputError(`The roster has no column ${quote(column)}${known}.`);
}

function guessNames(titles: string[], body: Row[], filled: Set<number>, bot: number | undefined) {
  const known = [...byUsualHeading(titles), ...byOtherHeading(titles)];
  const isFilled = (columns: number[]) => columns.some((column) => filled.has(column));
  // Names are public, so no guess may fall on addresses or passwords.
  const isPrivate = (column: number) =>
    titles.length > 1 &&
    !byUsualHeading(titles).flat().includes(column) &&
    (isPrivateHeading(titles[column]!) ||
      body.some(({ cells }) => /\S@\S+\.\S/.test(cells[column]?.slice(0, 300) ?? "")));
  const usable = (ways: number[][]) => ways.filter((columns) => isFilled(columns) && !columns.some(isPrivate));
  const [only, ...more] = [...filled].filter((column) => column !== bot && (titles.length === 0 || titles[column]));
  // Beside an empty column of names, one of numbers holds ids.
  const isOnly =
    only !== undefined &&
    more.length === 0 &&
    !isPrivate(only) &&
    (known.length === 0 || body.some(({ cells }) => /\p{L}/u.test(cells[only] ?? "")));
  const [headed, asked] = [usable(known), usable(byQuestion(titles))];
  const names = headed[0] ?? asked[0] ?? (isOnly ? [only] : (known.find((columns) => !isFilled(columns)) ?? []));
  const hasRival = headed.length > 1 || asked.some(([column]) => titles[column!]!.endsWith("?"));
  const isSure = titles.length <= 1 || names.length === 0 || (names === known[0] && !hasRival);
  const chosen = listOf(
    names.map((column) => titles[column]!),
    " and ",
  );
  return { names, warnings: isSure ? [] : [`The names are taken from ${chosen}, which is a guess.`] };
}

function doubtsOn({ rows: [first, ...others], heading }: Table, isHeadedByChance: boolean): string[] {
  if (!first) return [];
  const named = ({ row, cells }: Row) => `Row ${row}, ${quote(cells.find(Boolean))},`;
  if (!heading)
    return [`${named(first)} is read as an entrant, as no heading was recognised. If it is the heading, choose it.`];
  const isLoneWord = heading === first && heading.cells.length === 1 && byUsualHeading(heading.cells).length === 0;
  const doubts = isLoneWord || isHeadedByChance ? [`${named(heading)} is taken for the heading.`] : [];
  const above = [first, ...others].find(({ row, cells }) => row < heading.row && cells.length >= heading.cells.length);
  return above
    ? [`${named(above)} is left out, with all else above the heading in row ${heading.row}.`, ...doubts]
    : doubts;
}

const listOf = (titles: string[], joint: string) =>
  titles.slice(0, 12).map(quote).join(joint) + (titles.length > 12 ? " and more" : "");
