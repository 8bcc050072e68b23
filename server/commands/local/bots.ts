import { readdirSync } from "node:fs";
import { basename, dirname, parse } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { type BotSource, launchOf, type SandboxedBot } from "../../match/bot-source.ts";
import { checkCode } from "../../match/languages.ts";
import { isFile } from "../../match/launch/words.ts";

/** How each runtime says that a file or a module is not there. */
const LACK = /no module|no such file|not found|not find|no file|does not exist|NoSuchFile|FileNotFound|ENOENT/i;

/** Throws an `InputError` for the first bot that could not start: now, and not in each of its matches. */
export async function checkBots(bots: readonly BotSource[]): Promise<void> {
  for (const bot of bots) if (bot.kind === "source") launchOf(bot);
  const checks = await Promise.allSettled(bots.map((bot) => bot.kind === "sandboxed" && checkHandIn(bot)));
  for (const check of checks) if (check.status === "rejected") throw check.reason;
}

async function checkHandIn({ code, path }: SandboxedBot): Promise<void> {
  await checkCode(code).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError([`${basename(path)}: ${error.message}`, adviceOnLack(path, error.message)].join(" ").trim());
  });
}

/** For a file that was handed in alone, and whose `error` is of a file beside it. */
export function adviceOnLack(path: string, error: string): string | undefined {
  if (!LACK.test(error) || /\.zip$/i.test(path) || !isFile(path)) return undefined;
  const quoted = [...error.matchAll(/(["'])(.+?)\1/g)].flatMap(([, , text]) => text!.split("/"));
  const wanted = new Set(quoted.flatMap((part) => [part, part.split(".")[0]]));
  const others = readdirSync(dirname(path)).filter((name) => name !== basename(path));
  const beside = others.find((name) => wanted.has(name)) ?? others.find((name) => wanted.has(parse(name).name));
  return beside && `A file is handed in alone: to include ${beside}, give the folder that they are in.`;
}
