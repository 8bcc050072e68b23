import type { ActionFault } from "../game.ts";
import type { Cell } from "./hex.ts";
import type { Action, Event, Fighter, Zone } from "./schemas.ts";
import type { State } from "./state.ts";

/** What the stages of one round hand on to each other. */
export type Round = {
  state: State;
  actions: readonly (Action | null)[];
  /** Those in the match at the round's start. No one leaves before `fall`, so that all act at once. */
  alive: Fighter[];
  shots: { shooter: Fighter; target: Fighter; isAmbush: boolean }[];
  events: Event[];
  faults: ActionFault[];
};

export function tell({ events }: Round, type: Event["type"], fields: Partial<Event>): void {
  events.push({ type, seat: null, by: [], amount: 0, zone: null, cause: null, ...fields });
}

export const zoneAt = ({ arena, zones }: State, { x, y }: Cell): Zone => zones[arena.zoneOf[y]![x]!]!;
