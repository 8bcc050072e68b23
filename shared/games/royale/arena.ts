import { createRandom, type Random } from "../../random.ts";
import { BUSH, type Cell, disc, distances, FLOOR, isOpen, neighbours, ring, WALL } from "./hex.ts";
import { NEIGHBOURS } from "./orders.ts";
import type { Arena } from "./schemas.ts";

const OUTSIDE = -1;
/** Shares of the cells inside a zone's rim. */
const WALL_SHARE = 0.24;
const BUSH_SHARE = 0.1;

/** The arena, and by seat the starts: evenly spaced around a ring, and dealt by the seed. */
export function buildArena(seed: string, radius: number, seats: number): { arena: Arena; starts: Cell[] } {
  const random = createRandom(seed, "arena");
  const centres = centresOf(radius);
  const side = 6 * radius + 3;
  const zoneOf = Array.from({ length: side }, () => Array<number>(side).fill(OUTSIDE));
  centres.forEach((centre, zone) => {
    for (const { x, y } of disc(centre, radius)) zoneOf[y]![x] = zone;
  });
  const terrain = zoneOf.map((row) => row.map((zone): number => (zone === OUTSIDE ? WALL : FLOOR)));

  const circle = ring(centres[3]!, 2 * radius);
  const turn = random.below(circle.length);
  const starts = Array.from(
    { length: seats },
    (_, place) => circle[(turn + Math.round((place * circle.length) / seats)) % circle.length]!,
  );

  const kept = new Set([...starts, ...centres].map(keyOf));
  for (const centre of centres) {
    // The rim stays bare, so that every two neighbouring zones meet floor to floor.
    addCover(
      terrain,
      disc(centre, radius - 1).filter((cell) => !kept.has(keyOf(cell))),
      random,
    );
  }
  return { arena: { terrain, zoneOf, centres }, starts: random.shuffled(starts) };
}

/** No arena is a thousand cells wide. */
const keyOf = ({ x, y }: Cell) => y * 1000 + x;

/** Hexagons of cells tile with a slight twist. The grid is the smallest that holds them, with the centre zone in its middle. */
function centresOf(radius: number): Cell[] {
  const middle = 3 * radius + 1;
  const across = 2 * radius + 1;
  const offsets = [
    [-radius, -radius - 1],
    [radius + 1, -across],
    [-across, radius],
    [0, 0],
    [across, -radius],
    [-radius - 1, across],
    [radius, radius + 1],
  ] as const;
  return offsets.map(([x, y]) => ({ x: middle + x, y: middle + y }));
}

/** Short runs of wall, then single bushes, on some of the cells `inside`. */
function addCover(terrain: number[][], inside: Cell[], random: Random): void {
  const free = new Set(inside.map(keyOf));
  let walls = Math.round(inside.length * WALL_SHARE);
  for (let cell of random.shuffled(inside)) {
    for (let run = 2 + random.below(3); run > 0 && walls > 0; run--, walls--) {
      if (!free.has(keyOf(cell)) || !canWalkAround(terrain, cell)) break;
      free.delete(keyOf(cell));
      terrain[cell.y]![cell.x] = WALL;
      cell = random.pick(neighbours(cell));
    }
  }
  const bare = random.shuffled(inside.filter((cell) => free.has(keyOf(cell))));
  for (const { x, y } of bare.slice(0, Math.round(inside.length * BUSH_SHARE))) terrain[y]![x] = BUSH;
}

/** If the floor around a cell is one unbroken arc, a wall there cuts nothing off. */
function canWalkAround(terrain: number[][], cell: Cell): boolean {
  const open = neighbours(cell).map(({ x, y }) => isOpen(terrain, x, y));
  return open.filter((isFloor, side) => isFloor && !open.at(side - 1)).length <= 1;
}

/**
 * The most moves that it takes to walk from a cell, by its own zone alone, into any one neighbouring zone.
 * It is the worst of all cases and not of this match's order, which it would give away.
 */
export function longestEscape({ terrain, zoneOf, centres }: Arena, radius: number): number {
  let longest = 0;
  centres.forEach((centre, zone) => {
    const cells = disc(centre, radius).filter(({ x, y }) => isOpen(terrain, x, y));
    const alone = terrain.map((row, y) => row.map((kind, x) => (zoneOf[y]![x] === zone ? kind : WALL)));
    const beyond = ring(centre, radius + 1);
    for (const neighbour of NEIGHBOURS[zone]!) {
      const far = distances(
        alone,
        beyond.filter(({ x, y }) => zoneOf[y]?.[x] === neighbour),
      );
      for (const { x, y } of cells) longest = Math.max(longest, far[y]![x]!);
    }
  });
  return longest;
}
