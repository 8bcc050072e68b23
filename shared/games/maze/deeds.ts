import type { Deed } from "../game.ts";
import type { Action, Event, Mouse } from "./schemas.ts";

/** What came of a mouse's action, given where it stands after the round. Its id is its seat. */
export function deedsOf(mouse: Mouse, action: Action | null | undefined, events: Event[]): Deed[] {
  if (!action) return [];
  const { seat, x, y } = mouse;
  const deed = (outcome: Deed["outcome"], ...words: string[]) => [{ piece: seat, seat, order: action, outcome, words }];
  const event = events.find(({ seats }) => seats.includes(seat));
  if (event?.type === "bump") return deed("skipped", `(${event.x}, ${event.y}) is a wall`);
  if (event) return deed("done", event.seats.length > 1 ? `ate 1/${event.seats.length} of a grain` : "ate a grain");
  if (action === "EAT") return deed("skipped", `(${x}, ${y}) has no rice`);
  return deed("done", `${action === "SLEEP" || action === "NONE" ? "stayed at" : "moved to"} (${x}, ${y})`);
}
