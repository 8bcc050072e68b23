import type { Problem } from "../../shared/code/problem.ts";
import type { Costs } from "./profile.ts";

/**
 * What a sandbox's thread is asked, one at a time. `start`, `turn` and each of `news` are the protocol's messages, as
 * JSON. A check has no match, and so no `start`. `allowed` is in the runtime's unit.
 * Profiling changes nothing that the bot can see or is charged for.
 */
export type ThreadRequest = { allowed: number } & (
  | { type: "load"; start: string | undefined; rulesScript: string }
  | { type: "play"; id: number; news: string[]; turn: string; isProfiled?: boolean }
);

/** Why a request came to nothing, and where the bot was. After a fatal one, the thread is of no more use. */
export type Stop = Omit<Problem, "message"> & { isFatal: boolean } & (
    | { cause: "budget" | "memory" | "size" }
    | { cause: "other"; message: string }
  );

/**
 * `answer` is the bot's own JSON, and `error` what it threw if it still answered. A load that went well has neither.
 * `debug` is JSON that takes the place of the answer's.
 */
export type ThreadReply = {
  used: number;
  answer?: string;
  debug?: string;
  error?: Problem;
  stop?: Stop | undefined;
  costs?: Costs | undefined;
};

export type FromThread = { log: string } | { claim: number } | { reply: ThreadReply };

/** `bell` is rung after each message to the thread, which waits for it without an event loop. */
export type ThreadData = { bell: Int32Array; program: unknown };
