import { z } from "zod";

/** What the projector has on: a match and the furthest round of it that the room has seen, or no one match. */
const playheadSchema = z.strictObject({ match: z.string().max(200).nullable(), round: z.int().min(0) });

/** `from` tells one projector from another. */
export const playheadReportSchema = playheadSchema.extend({ from: z.string().max(200).default("") });

export type Playhead = z.output<typeof playheadSchema>;
export type PlayheadReport = z.output<typeof playheadReportSchema>;

/** The public is not told the round, which would give away how long a held match has lasted. */
export type PlayheadView = Pick<Playhead, "match"> & Partial<Playhead>;
