import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../errors.ts";
import { quote } from "../input.ts";
import { cleanName, distinctNames, nameKey } from "../names.ts";
import { ENTRANT_LIMIT } from "../tournament/spec.ts";
import { type Row, readingsOf } from "./csv.ts";
import { isPointsPossible, isTeamHeading, looksLikeNobody } from "./headings.ts";
import { type Layout, type LayoutChoices, layoutOf } from "./layout.ts";
import { type Details, type Team, teamOf } from "./teams.ts";

/** How many columns are kept, and how much of each one's heading. */
const COLUMN_LIMIT = 100;
const TITLE_LIMIT = 200;

const TEAMS_HINT = 'If rows with the same name are one team, give --teams, or "teams":true in the API.';

export type RosterRow = Team & {
  row: number;
  name: string;
  bot?: string;
  /** Why it cannot be entered. */
  problem?: string;
  /** Why it may be nobody. */
  doubt?: string;
  /** The earlier row with the same name. */
  repeats?: number;
};

/** With `teams`, rows with the same name are the members of one entrant. Left out, the names' heading decides. */
export type RosterChoices = LayoutChoices & { skipRows?: number[] | undefined; teams?: boolean | undefined };

/** UTF-8, unless a byte order mark says UTF-16. */
export const decodeRoster = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** Reads a table or a plain list of names, and refuses it if any row cannot be entered. A team is one entry. */
export function parseRoster(text: string, choices: RosterChoices = {}): { entries: RosterRow[]; warnings: string[] } {
  const { layout, entries, warnings, teams } = inspectRoster(text, choices);
  if (layout.body.length > 0 && layout.names.length === 0) {
    const { row } = layout.rows.find(({ cells }) => cells.length > 1)!;
    throw new InputError(
      `Roster, row ${row}: there are several columns, so one must have the heading "name", or be chosen as the name column.`,
    );
  }
  if (entries.length === 0) throw new InputError("The roster has no names in it.");
  for (const { row, name, problem, repeats } of entries) {
    const cause = problem ?? (!teams && repeats && `${quote(name)} is already in row ${repeats}.`);
    // A wrong guess is often the real cause.
    if (cause)
      throw new InputError(
        [`Roster, row ${row}: ${cause}`, ...layout.warnings, ...(problem ? [] : [TEAMS_HINT])].join(" "),
      );
  }
  const doubts = entries.flatMap(({ row, name, doubt }) =>
    doubt ? `Row ${row}, ${quote(name)}, is taken for a name. ${doubt}` : [],
  );
  return { entries: oneForEachName(entries), warnings: [...warnings, ...doubts] };
}

function oneForEachName(entries: RosterRow[]): RosterRow[] {
  const byFirstRow = new Map<number, RosterRow[]>();
  for (const entry of entries) {
    if (entry.repeats) byFirstRow.get(entry.repeats)!.push(entry);
    else byFirstRow.set(entry.row, [entry]);
  }
  return [...byFirstRow.values()].map((rows) => {
    const [bot, other] = new Set(rows.flatMap((row) => row.bot ?? []));
    if (other) throw new InputError(`Roster, row ${rows[0]!.row}: the rows of ${quote(rows[0]!.name)} name two bots.`);
    return { ...rows[0]!, ...(bot && { bot }), ...teamOf(rows.map(({ details }) => details)) };
  });
}

/** The same reading, for a preview: each row tells what is wrong with it. */
export function inspectRoster(text: string, { skipRows, teams, ...choices }: RosterChoices) {
  const layout = layoutOf(readingsOf(text), choices);
  const skipped = new Set(skipRows);
  const wanted = layout.body.filter(({ row }) => !skipped.has(row));
  const marks = layout.heading && wanted.find(({ cells }) => isPointsPossible(nameIn(cells, layout)));
  const rows = wanted.filter((row) => row !== marks);
  if (rows.length > ENTRANT_LIMIT) {
    throw new InputError(`The roster has ${rows.length} rows, over the limit of ${ENTRANT_LIMIT}.`);
  }

  const width = Math.max(
    layout.heading?.cells.length ?? 0,
    ...(layout.heading ? [] : rows.map(({ cells }) => cells.length)),
  );
  const titles = distinctNames(
    Array.from({ length: Math.min(width, COLUMN_LIMIT) }, (_, column) => {
      return layout.heading?.cells[column]?.slice(0, TITLE_LIMIT) || `Column ${column + 1}`;
    }),
  );
  // The parts of a name are kept too, since a gradebook sorts by them.
  const isKept = (column: number) => column !== layout.bot && `${layout.names}` !== `${column}`;
  const kept = [...titles.keys()].filter(isKept);

  const rowOfName = new Map<string, number>();
  const entries = rows.map((row): RosterRow => {
    const entry = entryOf(row, layout);
    const repeats = rowOfName.get(nameKey(entry.name));
    if (!repeats && !entry.problem) rowOfName.set(nameKey(entry.name), row.row);
    const doubt = doubtOn(entry.name, row, rows, kept);
    const details: Details = kept.map((column) => [titles[column]!, row.cells[column] ?? ""]);
    return { ...entry, details, ...(doubt && { doubt }), ...(repeats && { repeats }) };
  });

  const warnings = [...layout.warnings];
  if (marks) warnings.push(`Row ${marks.row}, ${quote(nameIn(marks.cells, layout))}, is left out, as it is nobody.`);
  if (width > COLUMN_LIMIT) warnings.push(`Only the first ${COLUMN_LIMIT} columns are kept.`);
  const isHeadedAsTeams = layout.names.some((column) => isTeamHeading(layout.heading?.cells[column] ?? ""));
  // Where the column is only a guess, repeats may be what shows the guess to be wrong.
  return { layout, titles, entries, warnings, teams: teams ?? (isHeadedAsTeams && layout.warnings.length === 0) };
}

const nameIn = (cells: string[], { names }: Layout) => names.flatMap((column) => cells[column] || []).join(" ");

function entryOf({ cells, row, isBroken }: Row, layout: Layout): Omit<RosterRow, "details"> {
  const { heading, bot: botColumn } = layout;
  const name = nameIn(cells, layout);
  const bot = botColumn === undefined ? undefined : cells[botColumn];
  try {
    if (isBroken) throw new InputError("A quotation mark is out of place or never closed.");
    if (heading && cells.length > heading.cells.length) {
      throw new InputError(
        `${quote(cells.at(-1))} is under no heading; if it is part of a name, put the name in quotes.`,
      );
    }
    if (!name) throw new InputError("The name is missing.");
    return { row, name: cleanName(name), ...(bot && { bot }) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { row, name, problem: error.message };
  }
}

/** In any language, a row of units under the heading or of totals at the end lacks the ids that everyone else has. */
function doubtOn(name: string, row: Row, rows: Row[], columns: number[]): string | undefined {
  if (looksLikeNobody(name)) return "It looks like a label.";
  if (rows.length < 3 || (row !== rows[0] && row !== rows.at(-1))) return undefined;
  const usual = columns.filter((column) => rows.every((other) => other === row || other.cells[column]));
  const lacking = usual.filter((column) => !row.cells[column]).length;
  return lacking >= 2 && lacking > usual.length / 2 ? "It lacks what all the other rows have." : undefined;
}
