import { dirname, relative, resolve } from "node:path";
import { InputError, within } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { distinctNames, nameKey } from "../../../shared/names.ts";
import type { Details } from "../../../shared/roster/teams.ts";
import { shellWord } from "../../../shared/shell.ts";
import { kindOf } from "../../files.ts";
import type { GamePack } from "../../games/pack.ts";
import { type BotSource, findBot } from "../../match/bot-source.ts";
import { unquoted } from "../../match/launch/words.ts";
import type { RosterFlags } from "../batch/flags.ts";
import { parseRosterFile, readRosterFile, rowsOfRoster } from "../batch/roster.ts";

export type EntrantFlags = RosterFlags & {
  bot?: string[];
  seeding?: string;
  top?: number;
  sandbox?: boolean;
  pythonInJail?: boolean;
};

/** `argument` is its bot as `--bot` takes it in the working folder. */
type LocalEntrant = { name: string; bot: BotSource; argument: string; details?: Details };

/** With a seeding, they come best first. */
export function findEntrants(pack: GamePack, flags: EntrantFlags): LocalEntrant[] {
  const { bot = [], roster, seeding, top } = flags;
  const given = bot.map((argument) => {
    const found = findBot(argument, [pack], flags);
    return { name: found.name, bot: found, argument };
  });
  if (roster === undefined && given.length === 0) throw new InputError("Give the entrants by --bot or --roster.");
  const howToRead = flags.nameColumn ?? flags.botColumn ?? flags.headingRow ?? flags.skipRow ?? flags.teams;
  if (roster === undefined && howToRead !== undefined) {
    throw new InputError("--name-column, --bot-column, --heading-row, --skip-row and --teams need a --roster.");
  }
  const all = roster === undefined ? given : withRoster(roster, flags, given, pack);
  const entrants = distinctNames(all.map(({ name }) => name)).map((name, index) => ({ ...all[index]!, name }));
  if (seeding !== undefined) return seeded(entrants, seeding, top);
  if (top !== undefined) throw new InputError("--top takes the best of a list, so it needs --seeding.");
  return entrants;
}

/** The given bots play for the rows that name none. If every row has its own, they are further entrants. */
function withRoster(file: string, flags: EntrantFlags, given: LocalEntrant[], pack: GamePack): LocalEntrant[] {
  const rows = rowsOfRoster(file, flags);
  const bare = rows.filter(({ bot }) => bot === undefined);
  if (bare.length > 0 && given.length !== 1 && given.length !== bare.length) {
    throw new InputError(
      `${file}, row ${bare[0]!.row}: ${quote(bare[0]!.name)} has no bot; fill in a "bot" column, or give --bot once, or once for each of the ${bare.length} without one.`,
    );
  }
  const listed = rows.map((entry) => {
    const { name, bot, row, details } = entry;
    if (bot === undefined) return { ...given[bare.indexOf(entry) % given.length]!, name, details };
    // Spreadsheets give a word a capital unasked.
    const house = Object.keys(pack.bots).find((own) => nameKey(own) === nameKey(bot));
    const rosterFolder = dirname(file);
    const found = within(`${file}, row ${row}`, () => findBot(house ?? bot, [pack], { ...flags, rosterFolder }));
    return { name, details, bot: found, argument: house ?? argumentOf(bot, found, rosterFolder) };
  });
  return bare.length > 0 ? listed : [...listed, ...given];
}

/** A roster's paths start at its own folder. */
function argumentOf(text: string, bot: BotSource, rosterFolder: string): string {
  const path = resolve(rosterFolder, unquoted(text));
  // A bare name might be taken for a house bot's, or a program's.
  if (kindOf(path)) return relative(".", path).replace(/^[^/\\]*$/, "./$&");
  if (bot.kind === "source" && bot.cwd) return [relative(".", bot.file), ...bot.args].map(shellWord).join(" ");
  return bot.kind === "program" && bot.launch.cwd ? `cd ${shellWord(rosterFolder)} && ${text}` : text;
}

function seeded(entrants: LocalEntrant[], file: string, top: number | undefined): LocalEntrant[] {
  // A wrong guess here names nobody among the entrants, so it needs no warning.
  const rows = parseRosterFile(file, readRosterFile(file)).entries;
  if (top !== undefined && top > rows.length) {
    throw new InputError(`--top is ${top}, but ${file} lists only ${rows.length}.`);
  }
  const byName = new Map(entrants.map((entrant) => [nameKey(entrant.name), entrant]));
  const field = rows.slice(0, top).map(({ name, row }) => {
    const entrant = byName.get(nameKey(name));
    if (!entrant) throw new InputError(`${file}, row ${row}: ${quote(name)} is not among the entrants.`);
    return entrant;
  });
  const missing = top === undefined && entrants.find((entrant) => !field.includes(entrant));
  if (missing) throw new InputError(`${file} does not list ${quote(missing.name)}; add the name, or give --top.`);
  return field;
}
