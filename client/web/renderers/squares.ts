// Draws a grid with one pixel a square, enlarged. It is the quickest way to colour thousands of squares.
import { cellsInView } from "./plane.ts";

/** It only grows, so that boards of several sizes can share it. */
let bitmap: CanvasRenderingContext2D | undefined;

/** A `#rrggbb` as it stands in an image's memory. A pixel of 0 is clear. */
export function pixelOf(color: string): number {
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0]!;
}

export function drawSquares(
  ctx: CanvasRenderingContext2D,
  grid: number[][],
  pixelAt: (x: number, y: number) => number,
) {
  const { left, top, right, bottom } = cellsInView(ctx, grid);
  const [width, height] = [right - left, bottom - top];
  if (width === 0 || height === 0) return;
  bitmap ??= Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
  const { canvas } = bitmap;
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;

  const image = bitmap.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = top, at = 0; y < bottom; y++) for (let x = left; x < right; x++) pixels[at++] = pixelAt(x, y);
  bitmap.putImageData(image, 0, 0);
  ctx.save();
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(canvas, 0, 0, width, height, left, top, width, height);
  ctx.restore();
}
