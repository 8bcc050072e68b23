import { z } from "zod";
import { momentSchema } from "./moment.ts";
import type { TournamentSummary } from "./views.ts";

// What the routes for tournaments that are set to start at a time take and give.

export const startTimeSchema = z.strictObject({ startAt: momentSchema });

/** It keeps its id when it starts. */
export type UpcomingSummary = Pick<TournamentSummary, "id" | "name" | "game" | "format"> & { startAt: string };

/** For the organiser: how it would start, with the hand-ins as they stand, or as they stood at its time. */
export type UpcomingView = UpcomingSummary & {
  /** Best first, where there is a seeding. */
  entrants: string[];
  /** Those who would play if they had a hand-in. */
  leftOut: string[];
  /** Those of either list whose extension runs past the start. */
  extended: string[];
  /** Why it has not started although its time has come, or why it could not start as things stand. */
  obstacle: string | null;
};
