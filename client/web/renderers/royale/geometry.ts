// Where cells lie on the canvas. Neighbouring cells are one unit apart.
import { type Cell, cellAt } from "../../../../shared/games/royale/hex.ts";
import type { Arena } from "../../../../shared/games/royale/schemas.ts";
import type { Point } from "../renderer.ts";

const COLUMN = Math.sqrt(3) / 2;
/** More than a cell, to be seen from the back of a room. */
export const FIGHTER_SIZE = 1.65;
/** Beyond the middles of the outermost cells: room for half a fighter and its health bar. */
const MARGIN = 1.25;

export const radiusOf = ({ centres }: Arena) => centres[3]!.x - centres[0]!.x;

export function sizeOf(arena: Arena): { width: number; height: number } {
  const radius = radiusOf(arena);
  return { width: (6 * radius + 2) * COLUMN + 2 * MARGIN, height: 5 * radius + 2 + 2 * MARGIN };
}

export function pointOf(arena: Arena, cell: Cell): Point {
  const { width, height } = sizeOf(arena);
  const x = cell.x - arena.centres[3]!.x;
  const y = cell.y - arena.centres[3]!.y;
  return { x: width / 2 + x * COLUMN, y: height / 2 + y + x / 2 };
}

export function cellUnder(arena: Arena, point: Point): Cell {
  const origin = pointOf(arena, { x: 0, y: 0 });
  const x = (point.x - origin.x) / COLUMN;
  return cellAt(x, point.y - origin.y - x / 2);
}

/** Corners `side` and `side + 1` are the ends of the edge towards that neighbour, clockwise from the north. */
export function cornerOf({ x, y }: Point, side: number, scale = 1): Point {
  const angle = ((side - 2) * Math.PI) / 3;
  return { x: x + (scale * Math.cos(angle)) / Math.sqrt(3), y: y + (scale * Math.sin(angle)) / Math.sqrt(3) };
}

export function addHexagon(path: CanvasPath, centre: Point, scale = 1): void {
  for (let side = 0; side <= 6; side++) {
    const { x, y } = cornerOf(centre, side, scale);
    if (side === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
}
