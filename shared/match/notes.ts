import { z } from "zod";
import { checkAnswerPart } from "../input.ts";

/** The most characters kept of one seat's debug text in a round. Its log has the same limit. */
export const NOTE_LIMIT = 4096;
/** The most dots in one answer. Lines have the same limit. */
const MARK_LIMIT = 500;
/** The most characters kept of all one seat's notes in a match. */
export const MATCH_NOTES_LIMIT = 2_000_000;

/** A cell, in the game's own coordinates. */
const cell = z.tuple([z.number(), z.number()]);
const color = z.string().max(32).optional();

const debugSchema = z.object({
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

export type Debug = z.infer<typeof debugSchema>;

/** What a bot said in one round. It is for its owner and the organiser, and is no part of the journal. */
export type Note = { round: number; seat: number; debug?: Debug; log?: string };

/** A faulty `debug` costs no turn: its author reads what was wrong in its place. */
export function readDebug(value: unknown): Debug {
  if (typeof value === "string") return { text: value.slice(0, NOTE_LIMIT) };
  const checked = checkAnswerPart(debugSchema, value, "debug");
  return checked.ok ? checked.value : { text: checked.message };
}
