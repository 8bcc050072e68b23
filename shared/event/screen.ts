import { z } from "zod";
import type { MatchView } from "./views.ts";

export const SCREEN_MESSAGE_LIMIT = 200;
export const LABEL_LIMIT = 60;
export const LONGEST_COUNTDOWN_MS = 24 * 3_600_000;

/** What can be pinned besides a match. */
export const PINNED_BOARDS = ["wall", "bracket", "podium"] as const;

const pinSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("match"), match: z.string().max(200) }),
  z.strictObject({ kind: z.enum(PINNED_BOARDS) }),
]);

/** What the organiser puts on the projector. `null` takes a thing down, and what is left out stays as it is. */
export const screenRequestSchema = z
  .strictObject({
    pin: pinSchema.nullable(),
    message: z.string().trim().min(1).max(SCREEN_MESSAGE_LIMIT).nullable(),
    countdown: z
      .strictObject({
        label: z.string().trim().max(LABEL_LIMIT).optional(),
        leftMs: z.int().min(1000).max(LONGEST_COUNTDOWN_MS),
      })
      .nullable(),
  })
  .partial();

export type ScreenRequest = z.output<typeof screenRequestSchema>;

export type Pin = { kind: "match"; match: MatchView } | { kind: (typeof PINNED_BOARDS)[number] };

/** Times are what is left, so that a projector's own clock may be wrong. */
export type ScreenView = {
  /** What the projector must show before anything else, in order. One that is queued waits for it. */
  due: MatchView[];
  /** Whether a projector has asked lately, and keeps up. */
  present: boolean;
  /** Whether one asks, and yet has not shown what waited for it. */
  stuck: boolean;
  /** Until the first that is due starts, once a projector has its versus card up. */
  startsInMs: number | null;
  /** Whether the room can still pick the winner of that one. */
  takesPicks: boolean;
  pin: Pin | null;
  message: string | null;
  countdown: { label: string; leftMs: number } | null;
};

/** A `SeatOutcome` in the words that the API has always had here. */
export type FormOutcome = "won" | "drew" | "lost";

/** A series or a group that an entrant has been through. `points` are theirs, and then their best rival's. */
export type PathStep = {
  stage: string;
  outcome: FormOutcome;
  place: number;
  rivals: string[];
  points: [number, number];
};

/** How a seat comes to a match, from earlier matches alone. */
export type SeatForm = {
  /** The latest steps in this tournament, oldest first. */
  path: PathStep[];
  /** Against each of the others in this match, at this game. */
  record: Record<FormOutcome, number>;
};
