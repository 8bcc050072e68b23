/** Anything with `x` and `y`, such as a robot, a controller, a tile or a signal. */
export type Square = {
  /** The column, from 0 in the west. */
  readonly x: number;
  /** The row, from 0 in the north. */
  readonly y: number;
};

/** Clockwise from north, so a turn to the right adds 1. */
export const DIRECTIONS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;

/** The way to one of the eight squares around. */
export type Direction = (typeof DIRECTIONS)[number];

/** `x` and `y` are added to a square to reach its neighbour. */
export const STEPS: Record<Direction | "HERE", Square & { readonly number: number }> = {
  N: { x: 0, y: -1, number: 0 },
  NE: { x: 1, y: -1, number: 1 },
  E: { x: 1, y: 0, number: 2 },
  SE: { x: 1, y: 1, number: 3 },
  S: { x: 0, y: 1, number: 4 },
  SW: { x: -1, y: 1, number: 5 },
  W: { x: -1, y: 0, number: 6 },
  NW: { x: -1, y: -1, number: 7 },
  HERE: { x: 0, y: 0, number: 0 },
};

/** Turns right by eighths of a circle, or left by a negative number of them. */
export const turn = (direction: Direction, eighths: number): Direction =>
  DIRECTIONS[(STEPS[direction].number + eighths) & 7]!;

/** The square one step away, which may be off the map. */
export function neighbour({ x, y }: Square, direction: Direction | "HERE"): Square {
  const step = STEPS[direction];
  return { x: x + step.x, y: y + step.y };
}

/** Squared, like every distance, range and radius in the game. */
export function distance(a: Square, b: Square): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

/** The direction that points most nearly from one square to another. */
export function heading(from: Square, to: Square): Direction {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) >= 2.414 * Math.abs(dy)) return dx > 0 ? "E" : "W";
  if (Math.abs(dy) >= 2.414 * Math.abs(dx)) return dy > 0 ? "S" : "N";
  if (dy > 0) return dx > 0 ? "SE" : "SW";
  return dx > 0 ? "NE" : "NW";
}

/** Anything with a map's `width` and `height`, such as the setup. */
export type Size = {
  /** The map's columns. */
  readonly width: number;
  /** The map's rows. */
  readonly height: number;
};

/** Whether a square lies on the map. The setup serves as its size. */
export const isOnMap = ({ width, height }: Size, { x, y }: Square) => x >= 0 && y >= 0 && x < width && y < height;

/** Grids are flat lists, row after row. This is a square's place in one, or -1 off the map. */
export const indexOf = (size: Size, square: Square) => (isOnMap(size, square) ? square.y * size.width + square.x : -1);

export const squareAt = ({ width }: Size, index: number): Square => ({
  x: index % width,
  y: Math.floor(index / width),
});

/** Writes `mark` on every square of a grid that lies within a radius. */
export function markCircle(grid: Int32Array, { width, height }: Size, { x, y }: Square, radius: number, mark: number) {
  const reach = Math.floor(Math.sqrt(radius));
  for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
    const half = Math.floor(Math.sqrt(radius - (row - y) * (row - y)));
    grid.fill(mark, row * width + Math.max(0, x - half), row * width + Math.min(width, x + half + 1));
  }
}
