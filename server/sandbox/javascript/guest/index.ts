// This folder runs inside QuickJS, beside the bot, which can tamper with it. The host trusts nothing that it returns.
import seedrandom from "seedrandom";
import type { Bot } from "../../../../client/sdk/bot.ts";
import { BotRunner } from "../../../../client/sdk/bot-runner.ts";
import type { Start } from "../../../../shared/protocol/bot.ts";
import { clone } from "./clone.ts";
import { consoleOf, show } from "./console.ts";

/** The host writes to this as the steps go by. Asking the host each time would be slow, and slowness is not counted. */
export const meter = { nowMs: 0, stepsLeft: 0 };

let start: Start;
let player: BotRunner;
let write: (text: string) => unknown;
let isLogFull = false;

function print(values: unknown[]): void {
  if (!isLogFull) isLogFull = !write(`${values.map((value) => show(value)).join(" ")}\n`);
}

/** Sets up the globals. `log` says whether it has room for more. */
export function prepare(startJson: string, log: typeof write): void {
  start = JSON.parse(startJson);
  write = log;
  Math.random = seedrandom.alea(`Math.random:${start.botSeed}`);
  Object.assign(globalThis, {
    console: consoleOf(print),
    performance: { now: () => meter.nowMs },
    structuredClone: (value: unknown) => clone(value),
  });
}

/** False if the module is no bot. */
export function seat({ default: bot }: { default?: Bot }): boolean {
  if (typeof bot?.act !== "function") return false;
  player = new BotRunner(bot, start, report, () => meter.stepsLeft);
  return true;
}

export async function play(turnJson: string): Promise<string> {
  isLogFull = false;
  hastenCollection();
  const answer = await player.answer(JSON.parse(turnJson));
  try {
    return JSON.stringify(answer);
  } catch (error) {
    print([`The action is not JSON: ${(error as Error).message}.`]);
    return JSON.stringify({ id: answer.id, action: null });
  }
}

function report(error: unknown): void {
  // These are the host's to explain. With no memory left even for an error, QuickJS throws null.
  if (meter.stepsLeft < 0 || error === null || (error as Error)?.message === "out of memory") throw error;
  print([error]);
}

/**
 * This build collects cycles by their number, not their size. A bot that leaves one large one each turn, as a
 * recursive closure over an array does, would run out of memory first.
 */
function hastenCollection(): void {
  for (let count = 0; count < 200; count++) {
    const cycle: unknown[] = [];
    cycle[0] = cycle;
  }
}
