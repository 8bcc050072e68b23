import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Launch } from "./tree.ts";

/** How most languages say it. */
const NOT_FOUND = /no such file|ENOENT|FileNotFound|NoSuchFile|not found|not find/i;
/** What is in quotes, and also each bare word. */
const PATHS = [/(?<=')[^']+(?=')|(?<=")[^"]+(?=")/g, /[^\s'":,()]*[^\s'":,().]/g];
const LINES_CHECKED = 10;
const LINE_LIMIT = 500;

/** Reads a bot's log by the line. Once, it explains an error about a file that lies beside the bot but was not found. */
export function missingFileExplainer(launch: Launch): (line: string) => string | undefined {
  const { botFolder, cwd = process.cwd(), warning } = launch;
  // A script with a flaw of its own, such as CRLF, misses files for that reason.
  let checksLeft = warning ? 0 : LINES_CHECKED;
  return (line) => {
    if (!botFolder || checksLeft === 0 || line.length > LINE_LIMIT || !NOT_FOUND.test(line)) return undefined;
    checksLeft--;
    const file = PATHS.flatMap((pattern) => line.match(pattern) ?? [])
      .map((path) => relative(cwd, resolve(cwd, path)))
      .find((path) => !existsSync(resolve(cwd, path)) && existsSync(join(botFolder, path)));
    if (file === undefined) return undefined;
    checksLeft = 0;
    return `${file} is beside the bot, but the bot runs in ${cwd}. Open it in the folder that the environment variable RINGSIDE_BOT_DIR names.\n`;
  };
}
