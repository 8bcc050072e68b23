import { RICE, WALL } from "../../../../shared/games/maze/grid.ts";
import type { Scene } from "../../../../shared/games/maze/schemas.ts";
import type { Paint } from "../renderer.ts";

export const RICE_COLOR = "#EADFC2";
/** Walls are drawn thinner than their cells, so that the corridors stand out. */
const WALL_WIDTH = 0.36;

export function drawMaze(ctx: CanvasRenderingContext2D, { maze }: Scene, paint: Paint): void {
  ctx.fillStyle = paint.colors.board;
  ctx.beginPath();
  ctx.roundRect(0, 0, maze[0]!.length, maze.length, 0.4);
  ctx.fill();

  const walls = new Path2D();
  const blocks = new Path2D();
  const rice = new Path2D();
  const isWall = (x: number, y: number) => maze[y]?.[x] === WALL;
  maze.forEach((row, y) => {
    row.forEach((cell, x) => {
      if (cell === RICE) addGrain(rice, x, y);
      if (cell !== WALL) return;
      walls.moveTo(x + 0.5, y + 0.5);
      walls.lineTo(x + (isWall(x + 1, y) ? 1.5 : 0.501), y + 0.5);
      if (!isWall(x, y + 1)) return;
      walls.moveTo(x + 0.5, y + 0.5);
      walls.lineTo(x + 0.5, y + 1.5);
      if (isWall(x + 1, y) && isWall(x + 1, y + 1)) blocks.rect(x + 0.5, y + 0.5, 1, 1);
    });
  });
  Object.assign(ctx, { lineWidth: WALL_WIDTH, lineCap: "round" });
  ctx.strokeStyle = ctx.fillStyle = paint.colors.wall;
  ctx.stroke(walls);
  ctx.fill(blocks);
  ctx.fillStyle = RICE_COLOR;
  ctx.fill(rice);
}

/** Each grain lies at an angle of its own, which its cell fixes. */
export function addGrain(path: Path2D, x: number, y: number, size = 1): void {
  const angle = 0.6 + ((x * 7 + y * 13) % 5) * 0.5;
  const length = 0.2 * size;
  path.moveTo(x + 0.5 + length * Math.cos(angle), y + 0.5 + length * Math.sin(angle));
  path.ellipse(x + 0.5, y + 0.5, length, length * 0.48, angle, 0, 2 * Math.PI);
}
