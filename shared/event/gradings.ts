import { z } from "zod";
import { BENCHMARK_LIMIT, MATCH_LIMIT, USUAL_MATCHES } from "../grading/limits.ts";
import type { GradedMatch, Mark } from "../grading/marks.ts";
import { NAME_LIMIT } from "../names.ts";
import { newTournamentSchema } from "./requests.ts";

// What the routes of grading take and give. All of them are the organiser's.

const { game, entrants, maps, seed, rounds, options, deadlineMs, bankMs, budgetFactor } = newTournamentSchema.shape;

/** A house bot's name, or a bot of the organiser's own, whose files are as a hand-in's. */
const benchmark = z.union([
  game,
  z.strictObject({ name: z.string().trim().min(1).max(NAME_LIMIT), files: z.unknown() }),
]);

export const newGradingSchema = z.strictObject({
  game,
  against: z.array(benchmark).min(1).max(BENCHMARK_LIMIT),
  matches: z.int().min(1).max(MATCH_LIMIT).default(USUAL_MATCHES),
  /** Left out: everyone. */
  entrants,
  /** Left out: the event's. With none, each match's seed makes its map. */
  maps,
  ...{ seed, rounds, options, deadlineMs, bankMs, budgetFactor },
});

export type NewGradingRequest = z.output<typeof newGradingSchema>;

export type GradingSummary = {
  id: string;
  game: string;
  createdAt: string;
  status: "running" | "finished";
  benchmarks: string[];
  /** Against each. */
  matches: number;
  terms: string;
  /** How many matches have been played, and how many there are in all. */
  played: number;
  total: number;
  /** Why it stands still. */
  pause: string | null;
};

/** `row` names an entrant's matches. */
export type GradingView = GradingSummary & { seed: string; entrants: (Mark & { row: number })[] };

/** `id` names its replay. */
export type GradedMatchView = GradedMatch & { id: number };
