import { HEARING, RANGE, seesBot, seesCell } from "./combat.ts";
import { type Cell, distance, type Move } from "./hex.ts";
import { isSafe, route } from "./safety.ts";
import type { View } from "./schemas.ts";
import { aliveIn, type State } from "./state.ts";

/** All that a seat learns after its set-up. */
export function viewOf(state: State, seat: number): View {
  const { arena, fighters } = state;
  const me = fighters[seat]!;
  // Never in order of seat or of age, which would hint at who fired or who fell.
  const nearestFirst = (a: Cell, b: Cell) => distance(me, a) - distance(me, b) || a.y - b.y || a.x - b.x;
  const others = state.lots
    .map((other) => fighters[other]!)
    .filter((other) => other !== me && !other.out && seesBot(arena.terrain, me, other))
    .map(({ seat, x, y, health, cooldown }) => ({ seat, x, y, health, cooldown }))
    .sort(nearestFirst);
  return {
    x: me.x,
    y: me.y,
    health: me.health,
    cooldown: me.cooldown,
    zone: arena.zoneOf[me.y]![me.x]!,
    zones: state.zones,
    escape: escapeFrom(state, me),
    others,
    targets: me.cooldown > 0 ? [] : others.filter((other) => distance(me, other) <= RANGE).map(({ seat }) => seat),
    medkits: state.medkits.filter((medkit) => seesCell(arena.terrain, me, medkit)).sort(nearestFirst),
    shots: state.shooters
      .map((shooter) => fighters[shooter]!)
      .filter((shooter) => shooter !== me && distance(me, shooter) <= HEARING)
      .map(({ x, y }) => ({ x, y }))
      .sort(nearestFirst),
    alive: aliveIn(state).map(({ seat }) => seat),
  };
}

function escapeFrom({ arena, zones }: State, { x, y }: Cell): Move | null {
  const outlook = { x, y, zones };
  const isHaven = (cell: Cell) => isSafe(outlook, arena, cell);
  return isHaven(outlook) ? null : route(outlook, arena, isHaven)![0]!;
}
