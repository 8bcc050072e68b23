import { z } from "zod";

/** What the projector has on: a match and the furthest round of it that the room has seen, or no one match. */
export const playheadSchema = z.strictObject({ match: z.string().max(200).nullable(), round: z.int().min(0) });

export type Playhead = z.output<typeof playheadSchema>;

/** The public is not told the round, which would give away how long a held match has lasted. */
export type PlayheadView = Pick<Playhead, "match"> & Partial<Playhead>;
