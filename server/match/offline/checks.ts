import { readdirSync } from "node:fs";
import { basename, dirname, parse } from "node:path";
import type { BotCode } from "../../../shared/code/bot-code.ts";
import { CodeError, listProblems } from "../../../shared/code/problem.ts";
import { checkCodePlays, checkPlays } from "../../../shared/code/robot-player.ts";
import { isZip } from "../../../shared/code/zip.ts";
import { InputError, within } from "../../../shared/errors.ts";
import { isFile } from "../../files.ts";
import { type BotSource, launchOf, type SandboxedBot } from "../bot-source.ts";
import { checkCode } from "../languages.ts";
import { textOfFile } from "../launch/robot-package.ts";
import { localJail } from "./jail.ts";

/** How each runtime says that a file or a module is not there. */
const LACK = /no module|no such file|not found|not find|no file|does not exist|NoSuchFile|FileNotFound|ENOENT/i;

/** Throws an `InputError` for the first bot that could not start, or not in that game: now, and not in each match. */
export async function checkBots(bots: readonly BotSource[], game?: string): Promise<void> {
  if (game) for (const bot of bots) within(bot.name, () => checkGame(bot, game));
  for (const bot of bots) if (bot.kind === "source") launchOf(bot);
  const checks = await Promise.allSettled(bots.map((bot) => bot.kind === "sandboxed" && checkHandIn(bot)));
  for (const check of checks) if (check.status === "rejected") throw check.reason;
}

/** Throws an `InputError` if the bot is for another game. */
export function checkGame(bot: BotSource, game: string): void {
  if (bot.kind === "source") checkPlays(game, bot.file, textOfFile);
  if (bot.kind === "sandboxed") checkCodePlays(game, bot.code);
}

export const checkContained = async (code: BotCode, isJailed = false) =>
  isJailed ? (await localJail(code.language)).check(code) : checkCode(code);

async function checkHandIn({ code, path, isJailed }: SandboxedBot): Promise<void> {
  await checkContained(code, isJailed).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    const first = [`${basename(path)}: ${error.message}`, adviceOnLack(path, error.message)].join(" ").trim();
    const others = error instanceof CodeError ? listProblems(error.problems.slice(1), code) : [];
    throw new InputError([first, ...others].join("\n"));
  });
}

/** For a file that was handed in alone, and whose `error` is of a file beside it and does not yet say what to do. */
export function adviceOnLack(path: string, error: string): string | undefined {
  if (!LACK.test(error) || /whole folder/.test(error) || isZip(path) || !isFile(path)) return undefined;
  const quoted = [...error.matchAll(/(["'])(.+?)\1/g)].flatMap(([, , text]) => text!.split("/"));
  // Java puts no quotes round a name.
  quoted.push(...(/symbol: +\w+ (\w+)/.exec(error)?.slice(1) ?? []));
  const wanted = new Set(quoted.flatMap((part) => [part, part.split(".")[0]]));
  const others = readdirSync(dirname(path)).filter((name) => name !== basename(path));
  const beside = others.find((name) => wanted.has(name)) ?? others.find((name) => wanted.has(parse(name).name));
  return beside && `A file is handed in alone: to include ${beside}, give the folder that they are in.`;
}
