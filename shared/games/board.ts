// Finding the way on a board of square or hexagonal cells. The SDK exports it, also in the sandbox, so it imports nothing.

/** An empty cell. */
export const FLOOR = 0;
/** A cell that cannot be entered. */
export const WALL = 1;

/** `grid[y][x]` is what a cell holds. All but `WALL` can be walked on. */
export type Grid = readonly (readonly number[])[];
/** Anything with `x` and `y`, such as the view. */
export type Cell = {
  /** The column, as in `grid[y][x]`. */
  x: number;
  /** The row, as in `grid[y][x]`. */
  y: number;
};
/** A cell, or a test that accepts the cells to look for. */
export type Goal = Cell | ((cell: Cell) => boolean);
type PathOptions = {
  /** Accepts the cells that the way must not enter. */
  avoid?: (cell: Cell) => boolean;
  /** Settles ties between ways of one length, as `context.random` can. */
  random?: () => number;
};

/** Beyond the edge is wall. */
export const isOpen = (grid: Grid, x: number, y: number) => (grid[y]?.[x] ?? WALL) !== WALL;

export const isSameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;

/** The cells that hold `kind`, in reading order. */
export function cellsOf(grid: Grid, kind: number): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((row, y) => {
    for (let x = row.indexOf(kind); x >= 0; x = row.indexOf(kind, x + 1)) cells.push({ x, y });
  });
  return cells;
}

/** The searches for a board on which each move adds its step to `x` and `y`. */
export function searchesFor<Move extends string>(stepOf: Record<Move, Cell>) {
  type Trace = Cell & { move: Move | null; before: Trace | null };
  type Exit = Cell & {
    /** The move that leads to this cell. */
    move: Move;
  };
  const steps = Object.entries<Cell>(stepOf).map(([move, { x, y }]) => ({ x, y, move: move as Move }));

  /** The moves that leave a cell, each with the cell it leads to. */
  function exits(grid: Grid, from: Cell): Exit[] {
    const found = [];
    for (const step of steps) {
      const x = from.x + step.x;
      const y = from.y + step.y;
      if (isOpen(grid, x, y)) found.push({ x, y, move: step.move });
    }
    return found;
  }

  /** Moves from the nearest of `from` to every cell, as `[y][x]`: `Infinity` for walls and cells out of reach. */
  function distances(grid: Grid, from: Cell | readonly Cell[]): number[][] {
    const far = grid.map((row) => new Array<number>(row.length).fill(Infinity));
    spread(grid, far, [from].flat());
    return far;
  }

  /** Fills in `far` for the cells that it still has at `Infinity`, and returns those reached, nearest first. */
  function spread(grid: Grid, far: number[][], from: readonly Cell[]): Cell[] {
    const queue = from.map(({ x, y }) => ({ x, y }));
    for (const { x, y } of queue) far[y]![x] = 0;
    for (const here of queue) {
      const next = far[here.y]![here.x]! + 1;
      for (const step of steps) {
        const x = here.x + step.x;
        const y = here.y + step.y;
        if (!isOpen(grid, x, y) || far[y]![x]! < Infinity) continue;
        far[y]![x] = next;
        queue.push({ x, y });
      }
    }
    return queue;
  }

  /**
   * A shortest way to a cell, or to the nearest cell that `goal` accepts: `[]` if already there, `null` if there is none.
   * It never enters a cell that `avoid` accepts. Given `random`, chance settles ties.
   */
  function path(grid: Grid, from: Cell, goal: Goal, { avoid, random }: PathOptions = {}): Move[] | null {
    const isGoal = typeof goal === "function" ? goal : (cell: Cell) => isSameCell(cell, goal);
    const first = random ? Math.floor(random() * steps.length) : 0;
    const order = [...steps.slice(first), ...steps.slice(0, first)];
    const width = grid[0]!.length;
    const seen = new Uint8Array(width * grid.length);
    seen[from.y * width + from.x] = 1;
    const queue: Trace[] = [{ x: from.x, y: from.y, move: null, before: null }];
    for (const here of queue) {
      if (isGoal(here)) return movesTo(here);
      for (const step of order) {
        const x = here.x + step.x;
        const y = here.y + step.y;
        if (!isOpen(grid, x, y) || seen[y * width + x]) continue;
        seen[y * width + x] = 1;
        const next = { x, y, move: step.move, before: here };
        if (!avoid?.(next)) queue.push(next);
      }
    }
    return null;
  }

  function movesTo(end: Trace): Move[] {
    const moves: Move[] = [];
    for (let at = end; at.before; at = at.before) moves.push(at.move!);
    return moves.reverse();
  }

  return { exits, distances, spread, path };
}
