import { z } from "zod";
import { mapChoiceSchema } from "../match/spec.ts";
import { FORMATS, usualBestOf } from "./formats/traits.ts";

export const ENTRANT_LIMIT = 1024;

/** What an organiser chooses. A format ignores the settings of the others. */
export const settingsSchema = z.object({
  format: z.enum(FORMATS),
  /** The most matches of a series or group, before any play-off. Left out: 3, or 1 for a group. */
  bestOf: z.int().min(1).max(15).optional(),
  /** The most extra matches between those who are level where only one can go on. */
  playOffs: z.int().min(0).max(5).default(1),
  advanceRatio: z.int().min(2).max(32).default(4),
  /** Left out: as many as leave one entrant unbeaten. */
  swissRounds: z.int().min(1).max(30).optional(),
  /** Left out: one for each of `maps`, or 3. */
  survivalMaps: z.int().min(1).max(30).optional(),
  /** Played in rotation. With none, each match's seed makes its map. */
  maps: z.array(mapChoiceSchema).max(128).default([]),
});

/** Everything that is fixed before a tournament starts. With the results, it is the whole tournament. */
export const tournamentSpecSchema = settingsSchema.extend({
  /** Opaque ids. Keys, seeds and the draw use only their positions. */
  entrants: z.array(z.string()),
  /** Whether `entrants` is a seeding, best first. If not, their order is drawn by lot. */
  seeded: z.boolean().default(false),
  seed: z.string(),
});

export type TournamentSpec = z.output<typeof tournamentSpecSchema> & { formatVersion: number };
export type TournamentRequest = z.input<typeof tournamentSpecSchema>;

export const bestOf = (spec: TournamentSpec) => spec.bestOf ?? usualBestOf(spec.format);
