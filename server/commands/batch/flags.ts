import { type Command, Option } from "commander";
import type { Column } from "../../../shared/roster/layout.ts";
import { FORMATS, type FormatName } from "../../../shared/tournament/formats/traits.ts";
import { each, type MatchFlags, repeated, wholeNumber, withMatchFlags } from "../flags.ts";
import { withManyMaps } from "./many-maps.ts";

/** For a command that plays many matches. */
export type BatchFlags = Omit<MatchFlags, "map"> & { map?: string[]; jobs?: number; replays?: string; json?: boolean };

export type FormatFlags = {
  format: FormatName;
  advanceRatio?: number;
  bestOf?: number;
  playOffs?: number;
  swissRounds?: number;
  survivalMaps?: number;
};

export type RosterFlags = {
  roster?: string;
  nameColumn?: Column[];
  botColumn?: Column;
  headingRow?: number;
  skipRow?: number[];
  teams?: boolean;
};

export const MAPS_HELP = "named maps, map files or folders of them, which are played in turn";

export function withBatchFlags(command: Command): Command {
  const map = withMatchFlags(command).options.find(({ long }) => long === "--map")!;
  map.argParser(repeated).description = MAPS_HELP;
  return withManyMaps(command)
    .option("--jobs <n>", "matches at once (default: one a core)", wholeNumber(1, 256))
    .option("--replays <folder>", "save every replay")
    .option("--json", "print the result as JSON");
}

export function withFormatFlags(command: Command): Command {
  return command
    .addOption(new Option("--format <format>", "how the champion is found").choices(FORMATS).makeOptionMandatory())
    .option("--advance-ratio <k>", "groups: about one in k goes on (default: 4)", wholeNumber(2, 32))
    .option("--best-of <n>", "matches in a series or group (default: 3, or 1 in a group)", wholeNumber(1, 15))
    .option("--play-offs <n>", "the most extra matches to part those level (default: 1)", wholeNumber(0, 5))
    .option("--swiss-rounds <n>", "swiss: the rounds (default: enough to leave one unbeaten)", wholeNumber(1, 30))
    .option("--survival-maps <n>", "survival: the maps (default: 3, or each --map)", wholeNumber(1, 30));
}

/** Digits are a column's number, and anything else is its heading. */
const column = (text: string) => (/^\d+$/.test(text) ? wholeNumber(1)(text) : text);

export function withRosterFlags(command: Command): Command {
  return command
    .option("--roster <file>", "a CSV file with the columns name and bot")
    .option("--name-column <column>", "the roster's names, by heading or number; several are joined", each(column))
    .option("--bot-column <column>", "the roster's bots, by heading or number", column)
    .option("--heading-row <n>", "the roster's row of headings, or 0 for none", wholeNumber(0))
    .option("--skip-row <n>", "a row of the roster to leave out; may be repeated", each(wholeNumber(1)))
    .option("--teams", "rows of the roster that have the same name are one team");
}
