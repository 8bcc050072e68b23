// The process in which a bot's module plays one match in JSON lines: `node host.js FILE STAND-IN [ARGUMENTS]`.
import { once } from "node:events";
import split from "split2";
import { InputError } from "../../../shared/errors.ts";
import type { Game } from "../../../shared/games/game.ts";
import type { MatchMessage } from "../../../shared/protocol/bot.ts";
import { BotDriver } from "../bot-driver.ts";
import { gameIn, type LentRules } from "./lent-rules.ts";
import { loadBot } from "./load-bot.ts";
import { takeStdout } from "./take-stdout.ts";

// Whatever the bot prints is its log, even a line that looks like an answer.
const write = takeStdout();

/** The stack without the frames that are not the author's. */
function report(error: unknown): void {
  if (!(error instanceof Error)) return console.error(error);
  const text = error instanceof InputError ? String(error) : String(error.stack);
  const sdk = new URL("..", import.meta.url).href;
  const foreign = (line: string) => /^\s+at /.test(line) && (line.includes(sdk) || /node:|node_modules/.test(line));
  console.error(
    text
      .split("\n")
      .filter((line) => !foreign(line))
      .join("\n"),
  );
}

async function startProfiler(folder: string): Promise<void> {
  const { Worker } = await import("node:worker_threads");
  await once(new Worker(new URL("profiler.js", import.meta.url), { workerData: folder, execArgv: [] }), "message");
}

// What is left is the bot's own, where any script finds its arguments.
const [file, standIn] = process.argv.splice(2, 2);

try {
  const bot = await loadBot(file!, standIn);
  if (process.env.RINGSIDE_PROFILE) await startProfiler(process.env.RINGSIDE_PROFILE);
  let rules: () => Game;
  const driver = new BotDriver(
    bot,
    () => rules(),
    (answer) => write(`${JSON.stringify(answer)}\n`),
    report,
    file,
  );
  process.stdin
    .pipe(split(JSON.parse))
    .on("data", (message: MatchMessage | LentRules) => {
      if (message.type === "rules") rules = gameIn(message);
      else driver.send(message);
    })
    .on("end", () => process.exit());
} catch (error) {
  report(error instanceof InputError ? error.message : error);
  process.exitCode = 1;
}
