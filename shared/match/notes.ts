import { z } from "zod";
import type { Problem } from "../code/problem.ts";
import { checkAnswerPart } from "../input.ts";

/** The most characters kept of one seat's debug text in a round. Its log has the same limit. */
export const NOTE_LIMIT = 4096;
/** The most dots in one answer. Lines have the same limit. */
const MARK_LIMIT = 500;
/** The most characters kept of all one seat's notes in a match. */
export const MATCH_NOTES_LIMIT = 2_000_000;
/** The same for its errors, which have room of their own so that a long log cannot hide them. */
export const MATCH_ERRORS_LIMIT = 500_000;
/** The same for the notes of its pieces. That is 35 characters a round for each of 150 pieces, for 3,000 rounds. */
export const MATCH_PIECE_NOTES_LIMIT = 16_000_000;
/** The most pieces with notes in one answer. */
const PIECE_LIMIT = 1000;

/** A cell, in the game's own coordinates. */
const cell = z.tuple([z.number(), z.number()]);
const color = z.string().max(32).optional();

const remarksSchema = z.object({
  text: z
    .string()
    .transform((text) => text.slice(0, NOTE_LIMIT))
    .optional(),
  dots: z
    .array(z.object({ at: cell, color }))
    .max(MARK_LIMIT)
    .optional(),
  lines: z
    .array(z.object({ from: cell, to: cell, color }))
    .max(MARK_LIMIT)
    .optional(),
});

const debugSchema = remarksSchema.extend({
  pieces: z
    .record(z.string().max(64), remarksSchema)
    .refine((pieces) => Object.keys(pieces).length <= PIECE_LIMIT, `of at most ${PIECE_LIMIT} pieces`)
    .optional(),
});

/** What a bot has to say of a round, or of one piece in it. */
export type Remarks = z.infer<typeof remarksSchema>;

/** An answer's `debug`. `pieces` is by id. */
export type Debug = z.infer<typeof debugSchema>;

/**
 * What a bot said in one round, what it threw or where it was stopped, and if its answer came after the deadline, by how much.
 * It is for its owner and the organiser, and is no part of the journal.
 */
export type Note = {
  round: number;
  seat: number;
  debug?: Debug;
  log?: string;
  error?: Problem;
  /** In place of an `error` for which the match has no more room. */
  failed?: true;
  lateMs?: number;
};

/** A turn in which a bot had an error. */
export type FailedTurn = Pick<Note, "round" | "seat">;

/** A late bot says more of a round after that round's note is saved. */
export function joinNotes(first: Note, second: Note): Note {
  return { ...first, ...second, ...(first.log && second.log && { log: first.log + second.log }) };
}

/** `cut` counts the characters that did not fit. */
type LogPart = { text: string; cut?: number | undefined };

/** One round's log, which is handed on in parts, and has one limit for them all. */
export class LogBuffer {
  #text = "";
  #cut = 0;
  #room = NOTE_LIMIT;
  #isMarked = false;

  add({ text, cut = 0 }: LogPart): void {
    const kept = text.slice(0, this.#room);
    this.#text += kept;
    this.#room -= kept.length;
    this.#cut += cut + text.length - kept.length;
  }

  take(): { text: string; cut: number } {
    const part = { text: this.#text, cut: this.#cut };
    this.#text = "";
    this.#cut = 0;
    return part;
  }

  /** As it is shown: the first part that is cut says so. */
  takeMarked(): string {
    const { text, cut } = this.take();
    if (cut === 0 || this.#isMarked) return text;
    this.#isMarked = true;
    return `${text}… (${cut} more characters)\n`;
  }
}

/** A faulty `debug` costs no turn: its author reads what was wrong in its place. */
export function readDebug(value: unknown): Debug {
  if (typeof value === "string") return { text: value.slice(0, NOTE_LIMIT) };
  const checked = checkAnswerPart(debugSchema, value, "debug");
  return checked.ok ? checked.value : { text: checked.message };
}
