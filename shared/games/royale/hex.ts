import { type Cell, type Grid, isOpen, searchesFor } from "../board.ts";

export { type Cell, cellsOf, FLOOR, type Goal, type Grid, isOpen, isSameCell, WALL } from "../board.ts";

/** A cell that hides a bot from afar, until it shoots. */
export const BUSH = 2;

/** A step to one of the six cells around. */
export type Move = "N" | "NE" | "SE" | "S" | "SW" | "NW";

/** Flat-topped cells in axial coordinates: `x` grows to the south-east and `y` to the south. Clockwise. */
export const STEPS: Record<Move, Cell> = {
  N: { x: 0, y: -1 },
  NE: { x: 1, y: -1 },
  SE: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  SW: { x: -1, y: 1 },
  NW: { x: -1, y: 0 },
};

const CLOCKWISE = Object.values(STEPS);

export const { exits, distances, path } = searchesFor(STEPS);

/** The six cells around one, walls or not, clockwise from the north. */
export const neighbours = ({ x, y }: Cell): Cell[] => CLOCKWISE.map((step) => ({ x: x + step.x, y: y + step.y }));

/** In cells, as the crow flies. */
export function distance(a: Cell, b: Cell): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(x + y));
}

/** The cells at exactly `radius` from `centre`, clockwise from the north. */
export function ring(centre: Cell, radius: number): Cell[] {
  if (radius === 0) return [centre];
  const cells: Cell[] = [];
  CLOCKWISE.forEach((corner, side) => {
    const along = CLOCKWISE[(side + 2) % 6]!;
    for (let i = 0; i < radius; i++) {
      cells.push({ x: centre.x + corner.x * radius + along.x * i, y: centre.y + corner.y * radius + along.y * i });
    }
  });
  return cells;
}

/** The cells within `radius` of `centre`, nearest first. */
export function disc(centre: Cell, radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let inner = 0; inner <= radius; inner++) cells.push(...ring(centre, inner));
  return cells;
}

/**
 * Whether no wall stands between two cells' middles, at any distance. It is the same both ways.
 * A line that runs along the edges of cells is clear if either of its sides is.
 */
export function lineOfSight(terrain: Grid, from: Cell, to: Cell): boolean {
  return isClear(terrain, from, to, 1e-6) || isClear(terrain, from, to, -1e-6);
}

function isClear(terrain: Grid, from: Cell, to: Cell, nudge: number): boolean {
  const length = distance(from, to);
  for (let i = 1; i < length; i++) {
    const x = from.x + ((to.x - from.x) * i) / length + nudge;
    const y = from.y + ((to.y - from.y) * i) / length + 2 * nudge;
    const cell = cellAt(x, y);
    if (!isOpen(terrain, cell.x, cell.y)) return false;
  }
  return true;
}

/** The cell in which fractional coordinates lie. */
export function cellAt(x: number, y: number): Cell {
  const cell = { x: Math.round(x), y: Math.round(y) };
  const offX = x - cell.x;
  const offY = y - cell.y;
  if (Math.abs(offX) >= Math.abs(offY)) cell.x += Math.round(offX + offY / 2);
  else cell.y += Math.round(offY + offX / 2);
  return cell;
}
