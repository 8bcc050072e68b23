// The SDK exports most of this file, also in the sandbox, so it imports nothing.

export const FLOOR = 0;
export const WALL = 1;
export const RICE = 2;

/** Rows from the top: `grid[y][x]` is `FLOOR`, `WALL` or `RICE`. */
export type Grid = readonly (readonly number[])[];
export type Cell = { x: number; y: number };
export type Move = "UP" | "DOWN" | "LEFT" | "RIGHT";
export type Exit = Cell & { move: Move };

export const STEPS: Record<Move, Cell> = {
  UP: { x: 0, y: -1 },
  DOWN: { x: 0, y: 1 },
  LEFT: { x: -1, y: 0 },
  RIGHT: { x: 1, y: 0 },
};

const MOVES = Object.entries(STEPS).map(([move, step]) => ({ move: move as Move, ...step }));

/** Beyond the edge is wall. */
export const isOpen = (grid: Grid, x: number, y: number) => (grid[y]?.[x] ?? WALL) !== WALL;

/** The moves that leave a cell, each with the cell it leads to. */
export function exits(grid: Grid, from: Cell): Exit[] {
  const found: Exit[] = [];
  for (const step of MOVES) {
    const x = from.x + step.x;
    const y = from.y + step.y;
    if (isOpen(grid, x, y)) found.push({ x, y, move: step.move });
  }
  return found;
}

/** Moves from the nearest of `from` to every cell, as `[y][x]`: `Infinity` for walls and cells out of reach. */
export function distances(grid: Grid, from: Cell | readonly Cell[]): number[][] {
  const far = grid.map((row) => new Array<number>(row.length).fill(Infinity));
  spread(grid, far, [from].flat());
  return far;
}

/**
 * A shortest way to a cell, or to the nearest cell that `goal` accepts: `[]` if already there, `null` if there is none.
 * Given `random`, chance settles ties; else they go up, down, left, right.
 */
export function path(grid: Grid, from: Cell, goal: Cell | Test, random?: () => number): Move[] | null {
  const isGoal: Test = typeof goal === "function" ? goal : ({ x, y }) => x === goal.x && y === goal.y;
  const first = random ? Math.floor(random() * MOVES.length) : 0;
  const steps = [...MOVES.slice(first), ...MOVES.slice(0, first)];
  const width = grid[0]!.length;
  const seen = new Set([from.y * width + from.x]);
  const queue: Trace[] = [{ x: from.x, y: from.y, move: null, before: null }];
  for (const here of queue) {
    if (isGoal(here)) return movesTo(here);
    for (const step of steps) {
      const x = here.x + step.x;
      const y = here.y + step.y;
      if (!isOpen(grid, x, y) || seen.has(y * width + x)) continue;
      seen.add(y * width + x);
      queue.push({ x, y, move: step.move, before: here });
    }
  }
  return null;
}

type Test = (cell: Cell) => boolean;
type Trace = Cell & { move: Move | null; before: Trace | null };

function movesTo(end: Trace): Move[] {
  const moves: Move[] = [];
  for (let at = end; at.before; at = at.before) moves.push(at.move!);
  return moves.reverse();
}

/** Fills in `far` for the cells that it still has at `Infinity`, and returns those reached, nearest first. */
export function spread(grid: Grid, far: number[][], from: readonly Cell[]): Cell[] {
  const queue = [...from];
  for (const { x, y } of from) far[y]![x] = 0;
  for (const here of queue) {
    const next = far[here.y]![here.x]! + 1;
    for (const step of MOVES) {
      const x = here.x + step.x;
      const y = here.y + step.y;
      if (!isOpen(grid, x, y) || far[y]![x] !== Infinity) continue;
      far[y]![x] = next;
      queue.push({ x, y });
    }
  }
  return queue;
}

/** The cells that hold `kind`, in reading order. */
export function cellsOf(grid: Grid, kind: number): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((row, y) => {
    for (let x = row.indexOf(kind); x >= 0; x = row.indexOf(kind, x + 1)) cells.push({ x, y });
  });
  return cells;
}
