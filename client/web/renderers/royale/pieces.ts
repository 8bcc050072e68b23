import { canHit, isHiding, MAX_HEALTH, RANGE, SIGHT, seesCell } from "../../../../shared/games/royale/combat.ts";
import { type Cell, disc, isOpen } from "../../../../shared/games/royale/hex.ts";
import type { Scene } from "../../../../shared/games/royale/schemas.ts";
import type { Piece, Range } from "../renderer.ts";
import { spotOf } from "./actors.ts";
import { cornerOf, FIGHTER_SIZE, pointOf } from "./geometry.ts";
import { sightOf } from "./sight.ts";

/** A fighter's id is its seat. */
export function pieces(scene: Scene, fogSeat: number | null): Piece[] {
  const sight = sightOf(scene, fogSeat);
  const seen = scene.fighters.map((fighter) => (!fighter.out && sight.seesBot(fighter) ? fighter : undefined));
  return seen
    .filter((fighter) => fighter !== undefined)
    .map(({ seat }) => ({
      id: seat,
      seat,
      name: `seat ${seat}`,
      at: spotOf(scene.arena, seen, seat),
      size: FIGHTER_SIZE,
    }));
}

export function facts({ arena, zones, fighters }: Scene, id: Piece["id"]) {
  const fighter = fighters[Number(id)]!;
  const { x, y, health, cooldown, knockouts, dealt } = fighter;
  const zone = zones[arena.zoneOf[y]![x]!]!;
  return Object.entries({
    cell: `(${x}, ${y})${isHiding(arena.terrain, fighter) ? ", hidden" : ""}`,
    health: `${health} of ${MAX_HEALTH}`,
    cooldown,
    zone: `${zone.id}, ${zone.closesIn === null ? zone.status : `closes in ${zone.closesIn}`}`,
    dealt,
    knockouts,
  }).map(([label, value]) => ({ label, value }));
}

export function ranges({ arena, fighters }: Scene, id: Piece["id"]): Range[] {
  const fighter = fighters[Number(id)]!;
  const { terrain } = arena;
  const hexagonOf = (cell: Cell) => [0, 1, 2, 3, 4, 5].map((side) => cornerOf(pointOf(arena, cell), side));
  const reached = (test: typeof canHit) =>
    disc(fighter, SIGHT)
      .filter((cell) => isOpen(terrain, cell.x, cell.y) && test(terrain, fighter, cell))
      .map(hexagonOf);
  return [
    { label: `sight ${SIGHT}`, cells: reached(seesCell) },
    { label: `shot ${RANGE}`, cells: reached(canHit), harms: true },
  ];
}
