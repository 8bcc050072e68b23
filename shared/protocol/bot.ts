import type { RefusalCode } from "../errors.ts";
import type { MatchResult } from "../match/result.ts";
import { MB } from "../sizes.ts";

export const PROTOCOL = 1;

export type Welcome = { type: "welcome"; protocol: number; token: string; name: string };

type BotError = { type: "error"; code: RefusalCode; message: string };

export type Start = {
  type: "start";
  match: string;
  game: string;
  /** An older server does not say. */
  rulesVersion?: number;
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

/** Follows a `late` fault, if the answer comes after all. */
export type Late = { type: "late"; round: number; lateMs: number; message: string };

export function lateMessage(round: number, lateMs: number): Late {
  return { type: "late", round, lateMs, message: `Round ${round}: the answer came ${lateMs} ms late.` };
}

/** A match that was called off has no winner, and the reason `void`. */
export type End = { type: "end"; result: MatchResult };

/** What a bot hears during one match. */
export type MatchMessage = Start | Turn | Fault | Late | End;

export type ToBot = Welcome | BotError | MatchMessage;

/** `error` is what the bot threw in that turn, as a `Problem`. */
export type Answer = { id: number; action?: unknown; debug?: unknown; error?: unknown };

/** From `connect`: the round of the bot's latest turn when it wrote, and how many characters more it wrote. */
export type LogPlace = { round?: number | undefined; cut?: number | undefined };

/** What is said of a remote bot in a match besides its answers: its output, an answer to no turn, and its exit. */
type Remark = ({ type: "log"; text: string } & LogPlace) | { type: "mistake" | "exit"; why: string };

export type FromBot = Answer | Remark;

/** The most bytes in one message from a bot. */
export const MESSAGE_LIMIT = MB;

/** An answer is a JSON object with an `id`. One whose `id` is no number answers no turn. */
export function readAnswer(message: unknown): Answer | undefined {
  if (typeof message !== "object" || message === null || !("id" in message)) return undefined;
  const { id, action, debug, error } = message as Record<string, unknown>;
  return { id: typeof id === "number" ? id : Number.NaN, action, debug, error };
}

export function readFromBot(message: unknown): FromBot | undefined {
  const { type, text, round, cut, why } = (message ?? {}) as Record<string, unknown>;
  if (type === "log" && typeof text === "string") return { type, text, round: asCount(round), cut: asCount(cut) };
  if ((type === "mistake" || type === "exit") && typeof why === "string") return { type, why: why.slice(0, 200) };
  return readAnswer(message);
}

const asCount = (value: unknown) => (Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : undefined);
