import { statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import which from "which";
import type { Launch } from "../../client/sdk/process/tree.ts";
import { InputError } from "../../shared/errors.ts";
import { quote } from "../../shared/input.ts";
import { packagePath } from "../paths.ts";

/** What a BOT argument turned out to be. It is plain data, so it can go to another thread or process. */
export type BotSource = FoundBot | { kind: "sandboxed"; name: string; source: string };

type FoundBot =
  | { kind: "house"; name: string }
  | { kind: "module"; name: string; file: string }
  | { kind: "program"; name: string; launch: Launch };

const MODULE = /\.(ts|mts|js|mjs)$/i;
const PYTHON = /\.py$/i;
const SHELL_WORDS = ["cd", "exec", "export", "set", "source", ".", "for", "while", "if"];

/** BOT is a house bot's name, a file, or else a command line. */
export function findBot(bot: string, houseNames: readonly string[]): FoundBot {
  if (houseNames.includes(bot)) return { kind: "house", name: bot };
  if (isFile(bot)) return fileBot(bot);
  const [word = "", ...rest] = bot.trim().split(/\s+/);
  // Quotes, variables and the like are for the shell to judge.
  const judgeable = /^[^"'=$%~(){}]*$/.test(word) && !SHELL_WORDS.includes(word);
  if (judgeable && !which.sync(word, { nothrow: true })) {
    if (MODULE.test(bot) || PYTHON.test(bot)) throw new InputError(`There is no file or program for ${quote(bot)}.`);
    throw new InputError(`${quote(word)} is no file, program or house bot (those are ${houseNames.join(", ")}).`);
  }
  const script = rest.findLast((argument) => /\.[a-z]+["']?$/i.test(argument)) ?? word;
  return { kind: "program", name: stem(script.replace(/["']/g, "")), launch: { command: bot } };
}

export function launchOf(source: Exclude<FoundBot, { kind: "house" }>): Launch {
  if (source.kind === "program") return source.launch;
  return {
    command: process.execPath,
    args: ["--no-warnings", packagePath("dist/client/sdk/process/host.js"), source.file],
  };
}

function fileBot(path: string): FoundBot {
  const file = resolve(path);
  const name = stem(path);
  if (MODULE.test(file)) return { kind: "module", name, file };
  if (PYTHON.test(file)) return { kind: "program", name, launch: { command: python(), args: ["-u", file] } };
  if (which.sync(file, { nothrow: true })) return { kind: "program", name, launch: { command: file, args: [] } };
  throw new InputError(`${path} is not a .ts, .js, .mjs or .py file, nor executable; give the command that runs it.`);
}

function python(): string {
  // On Windows, "python3" is often only a link to the store.
  const names = process.platform === "win32" ? ["py", "python"] : ["python3", "python"];
  const found = names.find((name) => which.sync(name, { nothrow: true }));
  if (!found) throw new InputError(`A .py bot needs Python, but neither ${names.join(" nor ")} is on the PATH.`);
  return found;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const stem = (path: string) => basename(path, extname(path)) || "bot";
