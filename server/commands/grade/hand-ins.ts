import { dirname, resolve } from "node:path";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import { HAND_INS_FILE, HAND_INS_HEADINGS } from "../../../shared/code/hand-ins-zip.ts";
import { InputError } from "../../../shared/errors.ts";
import { type Candidate, NOTHING_HANDED_IN } from "../../../shared/grading/marks.ts";
import { quote } from "../../../shared/input.ts";
import { nameKey } from "../../../shared/names.ts";
import { decodeRoster, type RosterRow } from "../../../shared/roster/roster.ts";
import type { Details, Team } from "../../../shared/roster/teams.ts";
import { ENTRANT_LIMIT } from "../../../shared/tournament/spec.ts";
import { kindOf } from "../../files.ts";
import { packageOf } from "../../match/launch/robot-package.ts";
import { unquoted } from "../../match/launch/words.ts";
import type { RosterFlags } from "../batch/flags.ts";
import { parseRosterFile, rowsOfRoster } from "../batch/roster.ts";
import { type Item, itemAt, itemsIn } from "./collection.ts";

export type HandInFlags = RosterFlags & { bots?: string; csv?: string; replays?: string };

/** A row of the sheet, and where its bot is. `find` throws an `InputError` if that is no bot. */
export type HandIn = Pick<Candidate, "name" | "version" | "handedInAt"> & {
  team: Team;
  find(): { code: BotCode } | { house: string } | { missing: string };
};

type Row = Pick<RosterRow, "name" | "bot" | "details" | "members">;

export function findHandIns(flags: HandInFlags, houseNames: readonly string[]): HandIn[] {
  const { roster, bots } = flags;
  if ((roster === undefined) === (bots === undefined)) {
    throw new InputError("Give the hand-ins by either --bots or --roster.");
  }
  const handIns = roster === undefined ? inCollection(bots!, flags) : onRoster(roster, flags, houseNames);
  if (handIns.length === 0) throw new InputError(`There is no hand-in in ${bots}.`);
  if (handIns.length > ENTRANT_LIMIT) {
    throw new InputError(`There are ${handIns.length} hand-ins in ${bots}, over the limit of ${ENTRANT_LIMIT}.`);
  }
  return handIns;
}

/** A cell is a path and never a command, as a student may have typed it. */
function onRoster(file: string, flags: RosterFlags, houseNames: readonly string[]): HandIn[] {
  const rows = rowsOfRoster(file, flags);
  if (rows.every(({ bot }) => !bot)) console.error(`${file}: no row has a bot. --bot-column says where they are.`);
  const pathIn = (folder: string, bot = "") =>
    bot && [bot, unquoted(bot)].map((path) => resolve(folder, path)).find(kindOf);
  // One folder serves all rows, or one who is missing could get a file of that name from elsewhere.
  const folder = rows.some(({ bot }) => pathIn(dirname(file), bot)) ? dirname(file) : ".";
  return rows.map((row) => {
    const { bot = "" } = row;
    const named = pathIn(folder, bot);
    const path = named && (packageOf(named) ?? named);
    // A student's own file is never passed over for a house bot of its name.
    const house = path ? undefined : houseNames.find((name) => nameKey(name) === nameKey(bot));
    return house ? { ...rowOf(row, []), find: () => ({ house }) } : rowOf(row, path ? [itemAt(path)] : []);
  });
}

/** Those on its list come first, if it has one. A hand-in that was added beside them is graded too. */
function inCollection(path: string, flags: HandInFlags): HandIn[] {
  const own = [flags.csv, flags.replays].flatMap((output) => (output ? resolve(output) : []));
  const all = itemsIn(path).filter(({ file }) => !own.includes(resolve(path, file)));
  const list = all.find(({ file }) => file.toLowerCase() === HAND_INS_FILE);
  const rows = list ? rowsOfList(list, flags) : [];
  const left = new Map(all.flatMap((item) => (item === list ? [] : [[item.file, item] as const])));
  const given = rows.map(({ bot = "" }) => left.get(bot.normalize("NFC")) ?? []);
  for (const { file } of given.flat()) left.delete(file);

  // One who was missing has an empty folder, beside which a late hand-in may have been put under its name.
  const byName = new Map(rows.map((row, at) => [nameKey(row.name), { row: row as Row, items: [given[at]!].flat() }]));
  for (const item of left.values()) {
    const key = nameKey(item.name);
    if (!byName.has(key)) byName.set(key, { row: { name: item.name, details: [] }, items: [] });
    byName.get(key)!.items.push(item);
  }
  return [...byName.values()].map(({ row, items }) => rowOf(row, items));
}

/** The console's own list leaves nothing to guess. */
function rowsOfList({ file, bytes }: Item, flags: RosterFlags): RosterRow[] {
  const read = bytes();
  if (!decodeRoster(read).startsWith(HAND_INS_HEADINGS.join())) return rowsOfRoster(file, flags, read);
  return parseRosterFile(file, read, {
    headingRow: 1,
    nameColumns: [1],
    botColumn: 2,
    teams: true,
    skipRows: flags.skipRow,
  }).entries;
}

function rowOf({ name, bot, details, members = [] }: Row, items: Item[]): HandIn {
  const cells = new Map(details.map(([title, cell]) => [nameKey(title), cell]));
  const [, , version, handedIn] = HAND_INS_HEADINGS;
  // A spreadsheet may write 2 as 2.0.
  const hasVersion = /^(\d+(\.0+)?)?$/.test(cells.get(version) ?? "none");
  const theRest = (columns: Details) =>
    columns.filter(([title]) => nameKey(title) !== handedIn && !(hasVersion && nameKey(title) === version));
  return {
    name,
    ...(hasVersion && cells.get(version) && { version: Number(cells.get(version)) }),
    ...(cells.get(handedIn) && { handedInAt: cells.get(handedIn) }),
    team: { details: theRest(details), members: members.map(theRest) },
    find() {
      const found = items.flatMap((item) => {
        const code = item.code();
        return code ? { code, file: quote(item.file) } : [];
      });
      if (found.length > 1) throw new InputError(`Both ${found[0]!.file} and ${found[1]!.file} are under this name.`);
      return found[0] ?? { missing: bot && items.length === 0 ? `There is no file ${quote(bot)}.` : NOTHING_HANDED_IN };
    },
  };
}
