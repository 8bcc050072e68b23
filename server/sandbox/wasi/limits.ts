import { type BotCode, sizeOf } from "../../../shared/code/bot-code.ts";
import { STACK_BYTES } from "../counting/counted-instance.ts";

/** About what a laptop runs in a millisecond. */
export const INSTRUCTIONS_PER_MS = 3_000_000;

export const MEMORY_MB = 128;

/** What the runtimes of Python and WebAssembly have in common. */
export const WASI_TERMS = {
  unit: "instructions",
  perMs: INSTRUCTIONS_PER_MS,
  memoryMb: MEMORY_MB,
  fixedBytes: (code: BotCode) => STACK_BYTES + sizeOf(code),
} as const;

/** In instructions, what the host charges for its own work. */
export const COSTS = { call: 1000, path: 10_000, line: 10_000, textByte: 20 };
