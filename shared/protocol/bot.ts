import type { RefusalCode } from "../errors.ts";
import type { MatchResult } from "../match/result.ts";

export const PROTOCOL = 1;

export type Welcome = { type: "welcome"; protocol: number; token: string; name: string };

export type BotError = { type: "error"; code: RefusalCode; message: string };

export type Start = {
  type: "start";
  match: string;
  game: string;
  seat: number;
  players: string[];
  botSeed: string;
  setup: object;
  resumed?: true;
};

export type Turn = { type: "turn"; id: number; round: number; deadlineMs: number; bankMs: number; view: unknown };

export type Fault = {
  type: "fault";
  round: number;
  kind: "late" | "invalid" | "skipped";
  message: string;
  details: { kind: "invalid" | "skipped"; message: string }[];
};

/** A match that was called off has no winner, and the reason `void`. */
export type End = { type: "end"; result: MatchResult };

/** What a bot hears during one match. */
export type MatchMessage = Start | Turn | Fault | End;

export type ToBot = Welcome | BotError | MatchMessage;

export type Answer = { id: number; action?: unknown; debug?: unknown };

/** What a remote bot may say in a match besides answers: its output, and that its process has exited. */
export type Remark = { type: "log"; text: string } | { type: "exit"; why: string };

export type FromBot = Answer | Remark;

/** The most bytes in one message from a bot. */
export const MESSAGE_LIMIT = 1024 * 1024;

/** An answer is a JSON object with an `id`. One whose `id` is no number answers no turn. */
export function readAnswer(message: unknown): Answer | undefined {
  if (typeof message !== "object" || message === null || !("id" in message)) return undefined;
  const { id, action, debug } = message as Record<string, unknown>;
  return { id: typeof id === "number" ? id : Number.NaN, action, debug };
}

export function readFromBot(message: unknown): FromBot | undefined {
  const { type, text, why } = (message ?? {}) as Record<string, unknown>;
  if (type === "log" && typeof text === "string") return { type, text };
  if (type === "exit" && typeof why === "string") return { type, why: why.slice(0, 200) };
  return readAnswer(message);
}
