import { within } from "../../../shared/errors.ts";
import { SHEET_BYTES } from "../../../shared/roster/csv.ts";
import { decodeRoster, parseRoster, type RosterChoices, type RosterRow } from "../../../shared/roster/roster.ts";
import { readUserFile } from "../../files.ts";
import type { RosterFlags } from "./flags.ts";

export const readRosterFile = (file: string) => readUserFile(file, SHEET_BYTES);

export const parseRosterFile = (file: string, bytes: Uint8Array, choices?: RosterChoices) =>
  within(file, () => parseRoster(decodeRoster(bytes), choices));

/** As the flags say to read it. Prints a warning for each guess that may be wrong. */
export function rowsOfRoster(file: string, flags: RosterFlags, bytes: Uint8Array = readRosterFile(file)): RosterRow[] {
  const { nameColumn: nameColumns, botColumn, headingRow, skipRow: skipRows, teams } = flags;
  const { entries, warnings } = parseRosterFile(file, bytes, { nameColumns, botColumn, headingRow, skipRows, teams });
  for (const warning of warnings) console.error(`${file}: ${warning}`);
  if (warnings.length > 0) console.error("--name-column, --heading-row and --skip-row say how to read a roster.");
  return entries;
}
