// Keeping out of harm's way, by what every bot knows. The SDK exports it.
import { type Cell, type Goal, type Move, path } from "./hex.ts";
import type { Arena, Zone } from "./schemas.ts";

/** Where a bot stands, and how the zones do. The view is one. */
type Outlook = Cell & {
  /** Every zone, by its id. */
  zones: Zone[];
};

const riskOf = ({ status, damage }: Zone) => (status === "warned" ? 1 : damage);

/** Whether a cell's zone is open or, once none is, the last one to close. */
export function isSafe({ zones }: Outlook, { zoneOf }: Arena, { x, y }: Cell): boolean {
  const zone = zones[zoneOf[y]?.[x] ?? -1];
  return zone !== undefined && (zone.status === "open" || zones.every((other) => riskOf(other) >= riskOf(zone)));
}

/** A shortest way that enters no zone more harmful than yours, or if there is none, any shortest way. */
export function route(view: Outlook, { terrain, zoneOf }: Arena, goal: Goal): Move[] | null {
  const damageAt = ({ x, y }: Cell) => view.zones[zoneOf[y]![x]!]!.damage;
  const borne = damageAt(view);
  return path(terrain, view, goal, { avoid: (cell) => damageAt(cell) > borne }) ?? path(terrain, view, goal);
}
