import { z } from "zod";
import { momentSchema } from "./moment.ts";
import type { BotKind, SubmissionView } from "./views.ts";

// What the routes for due dates and hand-ins take and give.

export const extensionSchema = z.strictObject({ dueAt: momentSchema });

/** Where one entrant stands in one game. Only it and the organiser may know. */
export type HandInView = {
  name: string;
  /** Its own due time, which is its extension if that is later than the event's due date. */
  dueAt: string | null;
  extension: string | null;
  /** The last version that was handed in by `dueAt`. */
  counts: SubmissionView | null;
  /** How many versions came after that time, as they can have if the due date was moved. */
  late: number;
  /** What plays for it on the ladder, which need not be the version that counts. */
  bot: BotKind | null;
};
