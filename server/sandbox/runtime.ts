import type { BotCode } from "../../shared/code/bot-code.ts";

/** How one language's code runs counted and contained. */
export type Runtime = {
  /** What it counts, and how many of those make 1 ms of the bot's clock. */
  unit: "steps" | "instructions";
  perMs: number;
  /** The most that its thread can claim for the bot's own memory. */
  memoryMb: number;
  /** What a seat holds besides that and its thread, such as its files and their compiled code. */
  fixedBytes(code: BotCode): number;
  /** Its thread's file, from `server/sandbox`. */
  thread: string;
  /** Gives what that thread needs to run this code, or throws a `CodeError`. */
  prepare(code: BotCode, limitMs: number): Promise<unknown>;
};
