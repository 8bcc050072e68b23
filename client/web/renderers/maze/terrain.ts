import { RICE, WALL } from "../../../../shared/games/maze/grid.ts";
import type { Scene } from "../../../../shared/games/maze/schemas.ts";
import { blend, INK, oval } from "../pen.ts";
import { type Bounds, cellsInView, middleOf } from "../plane.ts";
import type { Paint, Point } from "../renderer.ts";
import { drawSquares, pixelOf } from "../squares.ts";
import { Figure, stamping } from "../stamps.ts";

export const RICE_COLOR = "#EADFC2";
/** Walls are drawn thinner than their cells, so that the corridors stand out. */
const WALL_WIDTH = 0.34;
/** How much of a wall's side shows below its top, from this many device pixels to a cell. */
const WALL_HEIGHT = 0.13;
const DETAIL_PIXELS = 12;
const ROUNDED_PIXELS = 26;
/** With more small cells than this in view, each is a plain square. */
const MOST_CELLS = 4000;
const GRAIN_SIZE = 0.75;

const GRAINS: Figure[] = [0.6, 1.1, 2.1, 2.6].map(
  (angle) =>
    new Figure((pen) =>
      pen.with({ angle }, () => {
        pen.fill(oval(0, 0, 30, 14), RICE_COLOR);
        pen.line("M-14 -4Q0 -9 14 -4", "#FFFFFF", 4);
      }),
    ),
);

export function drawMaze(ctx: CanvasRenderingContext2D, { maze }: Scene, paint: Paint): void {
  const view = cellsInView(ctx, maze);
  const isDetailed = paint.pixels >= DETAIL_PIXELS;
  if (!isDetailed && (view.right - view.left) * (view.bottom - view.top) > MOST_CELLS)
    return drawFromAfar(ctx, maze, paint);
  ctx.fillStyle = paint.colors.board;
  ctx.fillRect(0, 0, maze[0]!.length, maze.length);
  const walls = wallsIn(maze, view);
  const fillWalls = (color: string, drop: number) => {
    ctx.fillStyle = color;
    for (const { left, top, right, bottom } of walls) {
      const [x, y] = [left + 0.5 - WALL_WIDTH / 2, top + 0.5 - WALL_WIDTH / 2 + drop];
      const [width, height] = [right - left + WALL_WIDTH, bottom - top + WALL_WIDTH];
      if (paint.pixels >= ROUNDED_PIXELS) {
        ctx.beginPath();
        ctx.roundRect(x, y, width, height, 0.13);
        ctx.fill();
      } else ctx.fillRect(x, y, width, height);
    }
  };
  if (isDetailed) fillWalls(blend(paint.colors.wall, INK, 0.52), WALL_HEIGHT / 2);
  fillWalls(paint.colors.wall, isDetailed ? -WALL_HEIGHT / 2 : 0);

  stamping(ctx, (stamp) => {
    for (let y = view.top; y < view.bottom; y++) {
      for (let x = view.left; x < view.right; x++) {
        // Each grain lies at an angle of its own, which its cell fixes.
        if (maze[y]![x] === RICE) stamp(GRAINS[((x * 7 + y * 13) % 5) % 4]!, middleOf({ x, y }), GRAIN_SIZE);
      }
    }
  });
}

/** Dim, so that the mice stand out. */
function drawFromAfar(ctx: CanvasRenderingContext2D, maze: number[][], { colors }: Paint): void {
  const [floor, wall, rice] = [colors.board, colors.wall, RICE_COLOR].map((color) =>
    pixelOf(blend(colors.board, color, 0.5)),
  );
  drawSquares(ctx, maze, (x, y) => (maze[y]![x] === WALL ? wall! : maze[y]![x] === RICE ? rice! : floor!));
}

/** The walls in view as few rectangles, each from one cell's middle to another's. */
function wallsIn(maze: number[][], view: Bounds): Bounds[] {
  const isWall = (x: number, y: number) => maze[y]?.[x] === WALL;
  const isBlock = (x: number, y: number) => isWall(x, y) && isWall(x, y + 1);
  const [xs, ys] = [[view.left - 1, view.right] as const, [view.top - 1, view.bottom] as const];
  const walls: Bounds[] = [];
  for (let y = ys[0]; y <= ys[1]; y++) {
    for (const [left, right] of runsOf(...xs, (x) => isWall(x, y))) {
      if (right > left || !(isWall(left, y - 1) || isWall(left, y + 1))) walls.push({ left, right, top: y, bottom: y });
    }
    for (const [left, right] of runsOf(...xs, (x) => isBlock(x, y))) {
      if (right > left) walls.push({ left, right, top: y, bottom: y + 1 });
    }
  }
  for (let x = xs[0]; x <= xs[1]; x++) {
    for (const [top, bottom] of runsOf(...ys, (y) => isWall(x, y))) {
      if (bottom > top) walls.push({ left: x, right: x, top, bottom });
    }
  }
  return walls;
}

/** The first and last of each stretch of numbers for which something holds. */
function runsOf(first: number, last: number, holds: (at: number) => boolean): [number, number][] {
  const runs: [number, number][] = [];
  for (let at = first; at <= last; at++) {
    if (!holds(at)) continue;
    const run = runs.at(-1);
    if (run?.[1] === at - 1) run[1] = at;
    else runs.push([at, at]);
  }
  return runs;
}

export function drawGrain(ctx: CanvasRenderingContext2D, { x, y }: Point, angle: number, size: number): void {
  ctx.fillStyle = RICE_COLOR;
  ctx.beginPath();
  ctx.ellipse(x, y, 0.3 * GRAIN_SIZE * size, 0.14 * GRAIN_SIZE * size, angle, 0, 2 * Math.PI);
  ctx.fill();
}
