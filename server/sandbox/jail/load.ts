import { setTimeout as sleep } from "node:timers/promises";
import { BotProcess } from "../../../client/sdk/process/bot-process.ts";
import type { Problem } from "../../../shared/code/problem.ts";
import type { JailedProcess } from "./jailed-process.ts";
import { LOAD_MS } from "./limits.ts";
import { capOutput } from "./output-cap.ts";

const LOOK_MS = 20;

/**
 * Runs a bot until it waits for its first message, and ends it. Gives the cause if it ends by itself before that.
 * One that takes too long passes, as the machine may only be busy.
 */
export async function tryToLoad(jailed: JailedProcess, advice: string): Promise<Problem | undefined> {
  let problem: Problem | undefined;
  let exit: string | undefined;
  const ignore = () => {};
  const listener = {
    ...{ answer: ignore, log: ignore, mistake: ignore },
    problem: (told: Problem) => (problem = told),
    exit: (why: string) => (exit = why),
  };
  const bot = new BotProcess({ command: "jail" }, listener, () => jailed.child);
  capOutput(jailed);
  jailed.resume();
  const giveUpAt = performance.now() + LOAD_MS;
  do await sleep(LOOK_MS);
  while (!exit && !jailed.isAwaitingInput && performance.now() < giveUpAt);

  if (!exit) {
    jailed.kill();
    return void (await bot.close());
  }
  if (jailed.breach) return { message: `while the bot loaded, the jail ended it, as ${jailed.breach}` };
  return problem ?? { message: `${exit} before its first turn. ${advice}, or read stdin in a loop` };
}
