import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { distinctNames, nameKey } from "../../../shared/names.ts";
import { parseRoster, ROSTER_LIMIT } from "../../../shared/tournament/roster.ts";
import { readUserText } from "../../files.ts";
import type { GamePack } from "../../games/pack.ts";
import { type FoundBot, findBot } from "../../match/bot-source.ts";

export type EntrantFlags = { bot?: string[]; roster?: string; seeding?: string; top?: number };

export type LocalEntrant = { name: string; bot: FoundBot };

/** With a seeding, they come best first. */
export function findEntrants(pack: GamePack, { bot = [], roster, seeding, top }: EntrantFlags): LocalEntrant[] {
  const houseNames = Object.keys(pack.bots);
  const given = bot.map((text) => findBot(text, houseNames)).map((found) => ({ name: found.name, bot: found }));
  if (roster === undefined && given.length === 0) throw new InputError("Give the entrants by --bot or --roster.");
  const all = roster === undefined ? given : withRoster(roster, given, houseNames);
  const entrants = distinctNames(all.map(({ name }) => name)).map((name, index) => ({ ...all[index]!, name }));
  if (seeding !== undefined) return seeded(entrants, seeding, top);
  if (top !== undefined) throw new InputError("--top takes the best of a list, so it needs --seeding.");
  return entrants;
}

/** The given bots play for the rows that name none. If every row has its own, they are further entrants. */
function withRoster(file: string, given: LocalEntrant[], houseNames: string[]): LocalEntrant[] {
  const rows = readRoster(file);
  const bare = rows.filter(({ bot }) => bot === undefined);
  if (bare.length > 0 && given.length !== 1 && given.length !== bare.length) {
    throw new InputError(
      `${file}, row ${bare[0]!.row}: ${quote(bare[0]!.name)} has no bot; fill in a "bot" column, or give --bot once, or once for each of the ${bare.length} without one.`,
    );
  }
  const listed = rows.map((entry) => {
    const { name, bot, row } = entry;
    if (bot === undefined) return { ...given[bare.indexOf(entry) % given.length]!, name };
    const beside = resolve(dirname(file), bot);
    // Spreadsheets give a word a capital unasked.
    const house = houseNames.find((own) => nameKey(own) === nameKey(bot));
    const text = house ?? (existsSync(beside) ? beside : bot);
    return { name, bot: within(`${file}, row ${row}`, () => findBot(text, houseNames)) };
  });
  return bare.length > 0 ? listed : [...listed, ...given];
}

function seeded(entrants: LocalEntrant[], file: string, top: number | undefined): LocalEntrant[] {
  const rows = readRoster(file);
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

function readRoster(file: string) {
  const text = readUserText(file, ROSTER_LIMIT);
  return within(file, () => parseRoster(text));
}

function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
