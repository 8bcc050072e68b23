import { BLOCKING_RUBBLE, SLOWING_RUBBLE } from "../../../../shared/games/zombies/formulas.ts";
import type { Size } from "../../../../shared/games/zombies/geometry.ts";
import { isNight } from "../../../../shared/games/zombies/outbreak.ts";
import type { Scene } from "../../../../shared/games/zombies/schemas.ts";
import type { Paint } from "../renderer.ts";
import { boardOf } from "./sight.ts";

type Rgb = readonly [number, number, number];

/** Bare ground, and the thickest rubble. */
const DAYLIGHT: readonly [Rgb, Rgb] = [
  [22, 28, 40],
  [112, 124, 148],
];
const MOONLIGHT: readonly [Rgb, Rgb] = [
  [31, 17, 50],
  [112, 88, 150],
];
const PARTS_COLOR = "#E9DFA8";

export const isDark = ({ round, armageddon }: Scene) => isNight(round, armageddon);

/** For small, middling and large piles of parts, at the present zoom. */
let sparkles: HTMLCanvasElement[] = [];
let bitmap: CanvasRenderingContext2D | undefined;

/** Draws a grid with one pixel a square, enlarged. Rubble changes in most rounds, so this has to be quick. */
export function drawSquares(
  ctx: CanvasRenderingContext2D,
  { width, height }: Size,
  fill: (rgba: Uint8ClampedArray) => void,
): void {
  bitmap ??= document.createElement("canvas").getContext("2d")!;
  if (bitmap.canvas.width !== width || bitmap.canvas.height !== height) Object.assign(bitmap.canvas, { width, height });
  const image = bitmap.createImageData(width, height);
  fill(image.data);
  bitmap.putImageData(image, 0, 0);
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(bitmap.canvas, 0, 0);
}

export function drawTerrain(ctx: CanvasRenderingContext2D, scene: Scene, paint: Paint): void {
  const board = boardOf(scene);
  const [ground, rock] = isDark(scene) ? MOONLIGHT : DAYLIGHT;
  drawSquares(ctx, board, (rgba) => {
    let at = 0;
    for (const row of scene.rubble) {
      for (const rubble of row) {
        const share = shadeOf(rubble);
        for (let channel = 0; channel < 3; channel++)
          rgba[at++] = ground[channel]! + share * (rock[channel]! - ground[channel]!);
        rgba[at++] = 255;
      }
    }
  });
  if (paint.pixels >= 16) drawGrid(ctx, board, paint);
  drawParts(ctx, scene, paint);
}

/** The shade jumps where rubble starts to slow and where it starts to block. */
function shadeOf(rubble: number): number {
  if (rubble < SLOWING_RUBBLE) return rubble / 700;
  if (rubble < BLOCKING_RUBBLE) return 0.2;
  return Math.min(1, 0.45 + 0.3 * Math.log10(rubble / BLOCKING_RUBBLE));
}

function drawGrid(ctx: CanvasRenderingContext2D, { width, height }: Size, { pixels }: Paint): void {
  const snap = (at: number) => Math.round(at * pixels) / pixels;
  ctx.fillStyle = "#0B0F1766";
  for (let x = 1; x < width; x++) ctx.fillRect(snap(x), 0, 1 / pixels, height);
  for (let y = 1; y < height; y++) ctx.fillRect(0, snap(y), width, 1 / pixels);
}

function drawParts(ctx: CanvasRenderingContext2D, { parts }: Scene, { pixels }: Paint): void {
  const side = Math.max(1, Math.round(pixels));
  if (sparkles[0]?.width !== side) sparkles = [0.2, 0.3, 0.42].map((radius) => sparkle(side, radius));
  const snap = (at: number) => Math.round(at * pixels) / pixels;
  parts.forEach((row, y) => {
    row.forEach((amount, x) => {
      if (amount > 0)
        ctx.drawImage(sparkles[+(amount >= 20) + +(amount >= 50)]!, snap(x), snap(y), side / pixels, side / pixels);
    });
  });
}

function sparkle(side: number, radius: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const ctx = canvas.getContext("2d")!;
  ctx.setTransform(side * radius, 0, 0, side * radius, side / 2, side / 2);
  Object.assign(ctx, { strokeStyle: PARTS_COLOR, lineWidth: 0.06 / radius, lineJoin: "round", globalAlpha: 0.85 });
  ctx.stroke(new Path2D("M0 -1Q.2 -.2 1 0Q.2 .2 0 1Q-.2 .2 -1 0Q-.2 -.2 0 -1Z"));
  return canvas;
}
