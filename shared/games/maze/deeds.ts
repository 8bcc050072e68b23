import type { Deed } from "../game.ts";
import type { Action, Event, Mouse } from "./schemas.ts";

/** What came of a mouse's action, given where it stands after the round. Its id is its seat. */
export function deedsOf(mouse: Mouse, action: Action | null | undefined, events: Event[]): Deed[] {
  if (!action) return [];
  const { seat, x, y } = mouse;
  // The rules skip no action: one that is in vain is no fault.
  const done = (effect: string): Deed[] => [{ piece: seat, seat, order: action, outcome: "done", words: [effect] }];
  const event = events.find(({ seats }) => seats.includes(seat));
  if (event?.type === "bump") return done(`bumped into the wall at (${event.x}, ${event.y})`);
  if (event) return done(event.seats.length > 1 ? `ate 1/${event.seats.length} of a grain` : "ate a grain");
  if (action === "EAT") return done(`found no rice at (${x}, ${y})`);
  return done(`${action === "SLEEP" || action === "NONE" ? "stayed at" : "moved to"} (${x}, ${y})`);
}
