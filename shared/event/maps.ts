import { z } from "zod";
import { mapChoiceSchema } from "../match/spec.ts";

// The maps that the organiser has added to the event.

export const EVENT_MAP_LIMIT = 256;

const fields = {
  name: z.string().max(200),
  text: mapChoiceSchema.shape.text.unwrap(),
  /** Anyone may read it, and choose it for a challenge. */
  public: z.boolean(),
};

export const newMapSchema = z.strictObject({ game: z.string(), ...fields, public: fields.public.default(false) });
export const mapChangesSchema = z.strictObject(fields).partial();

export type NewMapRequest = z.output<typeof newMapSchema>;
export type MapChanges = z.output<typeof mapChangesSchema>;

/** `at` is when its text was last set. The event's own map is the one that its settings have. */
export type EventMapView = {
  id: string;
  game: string;
  name: string;
  public: boolean;
  at: string;
  isEventsOwn: boolean;
};
