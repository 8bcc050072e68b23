// This folder runs inside QuickJS, beside the bot, which can tamper with it. The host trusts nothing that it returns.
// Each call and branch here is one of the bot's steps, so one more or less changes how stored bots play.
import seedrandom from "seedrandom";
import type { Bot } from "../../../../client/sdk/bot.ts";
import { gatherDebug } from "../../../../client/sdk/gather-debug.ts";
import type { Start } from "../../../../shared/protocol/bot.ts";
import { BotRunner, type ModelMaker } from "./bot-runner.ts";
import { clone } from "./clone.ts";
import { consoleOf, show } from "./console.ts";

/** The host writes to this as the steps go by. Asking the host each time would be slow, and slowness is not counted. */
export const meter = { nowMs: 0, stepsLeft: 0 };

/** What the bot threw in this turn, or what made its action no JSON, for the host to read and clear. */
export const failure: { kind?: "thrown" | "action"; value?: unknown } = {};

export { show };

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
export function seat({ default: bot }: { default?: Bot }, loadRules: () => ModelMaker): boolean {
  if (typeof bot?.act !== "function") return false;
  player = new BotRunner(bot, start, loadRules, report, () => meter.stepsLeft);
  return true;
}

export async function play(turnJson: string): Promise<string> {
  isLogFull = false;
  spendOpeningSteps();
  const answer = await player.answer(JSON.parse(turnJson));
  try {
    return JSON.stringify(answer);
  } catch (error) {
    failure.kind = "action";
    failure.value = error;
    print([`The action is not JSON: ${(error as Error).message}.`]);
    return JSON.stringify({ id: answer.id, action: null });
  }
}

/** The turn's `debug` with each piece's notes apart, or "" if no piece has any. Its steps are not counted. */
export function debugByPiece(): string {
  const { notes, speakers } = player;
  const pieces = notes.map(({ piece }, index) => piece ?? speakers[index]?.id);
  if (pieces.every((piece) => piece == null)) return "";
  return JSON.stringify(gatherDebug(notes.map((note, index) => ({ ...note, piece: pieces[index] }))));
}

function report(error: unknown): void {
  failure.kind = "thrown";
  failure.value = error;
  // These are the host's to explain.
  if (meter.stepsLeft < 0 || error === null || (error as Error)?.message === "out of memory") throw error;
  print([error]);
}

/** Stored bots play by clocks on which each turn begins with these. */
function spendOpeningSteps(): void {
  for (let count = 0; count < 200; count++);
}
