import type { GridScene } from "../../../../shared/games/grid-scene.ts";
import type { Paint } from "../renderer.ts";
import { sizeOf } from "./board.ts";

/** A number is this share of the board's height, but no more than fits beside a piece. */
const NUMBER_SHARE = 1 / 42;
const LARGEST_NUMBER = 0.28;
const LEAST_NUMBER_PIXELS = 8;

/** Chequered cells. Where they can be read, the edges are numbered as a bot counts, from 0. */
export function drawCells(ctx: CanvasRenderingContext2D, scene: GridScene, paint: Paint): void {
  const { width, height } = sizeOf(scene);
  const { colors, pixels } = paint;
  ctx.fillStyle = colors.board;
  ctx.fillRect(0, 0, width, height);
  for (const [y, row] of scene.board.entries()) {
    for (const x of row.keys()) {
      ctx.fillStyle = (x + y) % 2 ? colors.card : colors.grid;
      ctx.beginPath();
      ctx.roundRect(x + 0.02, y + 0.02, 0.96, 0.96, 0.1);
      ctx.fill();
    }
  }
  const size = Math.min(LARGEST_NUMBER, height * NUMBER_SHARE);
  if (size * pixels < LEAST_NUMBER_PIXELS) return;
  const inset = 0.05 + 0.55 * size;
  for (let x = 0; x < width; x++) paint.label(ctx, `${x}`, { x: x + 1 - inset, y: height - inset }, size, colors.quiet);
  for (let y = 0; y < height; y++) paint.label(ctx, `${y}`, { x: inset, y: y + inset }, size, colors.quiet);
}
