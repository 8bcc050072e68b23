import { copyFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join, resolve } from "node:path";
import which from "which";
import type { Launch } from "../../client/sdk/process/tree.ts";
import { InputError } from "../../shared/errors.ts";
import { quote } from "../../shared/input.ts";
import { withFile } from "../files.ts";
import { packagePath } from "../paths.ts";

/** What a BOT argument turned out to be. It is plain data, so it can go to another thread or process. */
export type BotSource = FoundBot | { kind: "sandboxed"; name: string; source: string };

export type FoundBot =
  | { kind: "house"; name: string }
  /** `frozen` is a copy of the file, which runs in its place. */
  | { kind: "module"; name: string; file: string; frozen?: string }
  | { kind: "python"; name: string; file: string; frozen?: string }
  | { kind: "program"; name: string; launch: Launch };

const MODULE = /\.(ts|mts|js|mjs)$/i;
const PYTHON = /\.py$/i;
/** Runs the second file given as if it were the first, so that its imports and its own path stay as they were. */
const PYTHON_AS = `import os, sys
del sys.argv[0]
__file__ = sys.argv[0]
sys.path[0] = os.path.dirname(__file__)
exec(compile(open(sys.argv.pop(), "rb").read(), __file__, "exec"))`;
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
  const script = rest.find((argument) => /\.[a-z]+["']?$/i.test(argument)) ?? word;
  return { kind: "program", name: stem(script.replace(/["']/g, "")), launch: { command: bot } };
}

export function launchOf(source: Exclude<FoundBot, { kind: "house" }>): Launch {
  if (source.kind === "program") return source.launch;
  const { kind, file, frozen } = source;
  if (kind === "python")
    return { command: python(), args: frozen ? ["-u", "-c", PYTHON_AS, file, frozen] : ["-u", file] };
  const host = packagePath("dist/client/sdk/process/host.js");
  return { command: process.execPath, args: ["--no-warnings", host, file, ...(frozen ? [frozen] : [])], isSdk: true };
}

const frozenFolders: string[] = [];
process.on("exit", () => {
  for (const folder of frozenFolders) rmSync(folder, { recursive: true, force: true });
});

/** The same bot, which edits to its file do not change for as long as this process runs. */
export function freeze(source: FoundBot): FoundBot {
  if (!("file" in source)) return source;
  const folder = mkdtempSync(join(tmpdir(), "ringside-"));
  frozenFolders.push(folder);
  const frozen = join(folder, basename(source.file));
  withFile(source.file, "read", () => copyFileSync(source.file, frozen));
  return { ...source, frozen };
}

function fileBot(path: string): FoundBot {
  const file = resolve(path);
  const name = stem(path);
  if (MODULE.test(file)) return { kind: "module", name, file };
  if (PYTHON.test(file)) {
    python(); // Fails now, and not as each match starts.
    return { kind: "python", name, file };
  }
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
