import { type Command, InvalidArgumentError, Option } from "commander";
import { games } from "../../shared/games/index.ts";

export const GAME_HELP = `one of ${Object.keys(games).join(", ")}, or a plug-in's`;
export const BOT_HELP = "a house bot, a folder, a .zip, a .wasm, a source file with any arguments, or a command";

export type PluginFlags = { plugin?: string[] };

/** The flags that `withMatchFlags` adds, as commander parses them. */
export type MatchFlags = PluginFlags & {
  seed?: string;
  map?: string;
  rounds?: number;
  deadline?: number;
  bank?: number;
  budgetFactor?: number;
  set?: [key: string, value: string][];
  sandbox?: boolean;
  pythonInJail?: boolean;
};

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

export function budgetFactor(text: string): number {
  const factor = /^[\d.]+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (factor >= 0.1 && factor <= 10) return factor;
  throw new InvalidArgumentError("It must be a number from 0.1 to 10, such as 0.5.");
}

export function address(text: string): string {
  if (URL.canParse(text) && /^https?:/.test(text)) return text.replace(/\/+$/, "");
  throw new InvalidArgumentError("It must start with http:// or https://.");
}

/** For a flag that may be given many times. */
export function each<T>(parse: (text: string) => T) {
  return (text: string, earlier: T[] = []) => [...earlier, parse(text)];
}

export const repeated = each(String);

/** For a repeated flag of the form `form`, such as KEY=VALUE. */
export function pairs(form: string) {
  return each((text): [string, string] => {
    const at = text.indexOf("=");
    if (at < 1) throw new InvalidArgumentError(`It must have the form ${form}.`);
    return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  });
}

export function withPlugins(command: Command): Command {
  return command.option("--plugin <path>", "the folder of a game of your own; may be repeated", repeated);
}

/** For a command that enters a bot on a server. */
export function withEntrantFlags(command: Command): Command {
  return command
    .option("--name <name>", "the name to enter under; not needed with a private link or a token")
    .requiredOption("--game <game>", "the game that the bot plays")
    .option("--code <code>", "the event's join code")
    .option(
      "--token <token>",
      "return as the entrant that has this token or private link (default: the one saved last time)",
    );
}

export function withSandbox(command: Command): Command {
  return command
    .option("--sandbox", "run files, folders and zips as hand-ins: contained, and on a budget")
    .addOption(
      new Option("--python-in-jail", "as --sandbox, but Python runs in the jail, with this machine's packages").implies(
        { sandbox: true },
      ),
    );
}

export function withMatchFlags(command: Command): Command {
  return withSandbox(withPlugins(command))
    .option("--seed <seed>", "any text; the same seed and bots give the same result")
    .option("--map <name|file>", "a named map or a map file")
    .option("--rounds <n>", "the most rounds to play", wholeNumber(1))
    .option("--deadline <ms>", "the time for each turn", wholeNumber(1, 3_600_000))
    .option("--bank <ms>", "extra time for the whole match", wholeNumber(0, 3_600_000))
    .option("--budget-factor <n>", "scales the budget of bots under --sandbox: from 0.1 to 10", budgetFactor)
    .option("--set <key=value>", "one of the game's options; may be repeated", pairs("KEY=VALUE"));
}

export const example = (...lines: string[]) => `\nExample:\n${lines.map((line) => `  ringside ${line}`).join("\n")}`;
