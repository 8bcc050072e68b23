import { BLOCKING_RUBBLE, SLOWING_RUBBLE } from "../../../../shared/games/zombies/formulas.ts";
import { isNight } from "../../../../shared/games/zombies/outbreak.ts";
import type { Scene } from "../../../../shared/games/zombies/schemas.ts";
import { blend, INK, SPARKLE } from "../pen.ts";
import { cellsInView, middleOf } from "../plane.ts";
import type { Paint } from "../renderer.ts";
import { drawSquares, pixelOf } from "../squares.ts";
import { Figure, stamping } from "../stamps.ts";
import { CLOSE_PIXELS } from "./looks.ts";

/** Rubble is drawn in grades. From these amounts on it shows, slows, blocks, and takes ever longer to clear. */
const RUBBLE_GRADES = [10, SLOWING_RUBBLE, BLOCKING_RUBBLE, 250, 1000, 10_000];
const [SLOWING, BLOCKING] = [2, 3];
/** By grade: how far from the ground's colour to the rock's. */
const SHADES = [0, 0.04, 0.16, 0.48, 0.59, 0.72, 0.88];
const PARTS_GRADES = [1, 20, 50];
/** Below this many device pixels to a square, the ground is flat colour. */
const DETAIL_PIXELS = 14;

/** By grade, and a shade apart on alternate squares, which shows the grid at no cost. */
const paletteOf = (ground: string, rock: string) =>
  [0, 0.022].map((lift) => SHADES.map((shade) => pixelOf(blend(ground, rock, shade + lift))));
const DAYLIGHT = paletteOf("#161C28", "#707C94");
const MOONLIGHT = paletteOf("#1F1132", "#705896");

export const PARTS = new Figure((pen) => pen.line(SPARKLE, "#E9DFA8C8", 10));

const STONES: Figure[] = [false, true].map(
  (flipX) =>
    new Figure((pen) =>
      pen.with({ flipX }, () => {
        pen.fill(
          "M-36 -6L-30 -24L-14 -28L-6 -12L-12 -4ZM4 30L10 12L26 10L34 28ZM14 -14L20 -24L28 -16L26 -10ZM-30 28L-24 18L-14 26Z",
          "#8792AB48",
        );
      }),
    ),
);

export const isDark = ({ round, armageddon }: Scene) => isNight(round, armageddon);

function gradeOf(amount: number, grades: number[]): number {
  let grade = 0;
  while (grade < grades.length && amount >= grades[grade]!) grade++;
  return grade;
}

/** Most digging leaves a square in its grade, and so looking the same. */
export function terrainChanged(previous: Scene, next: Scene): boolean {
  const differ = (before: number[][], after: number[][], grades: number[]) =>
    after.some(
      (row, y) =>
        row !== before[y] && row.some((amount, x) => gradeOf(amount, grades) !== gradeOf(before[y]![x]!, grades)),
    );
  return (
    isDark(previous) !== isDark(next) ||
    differ(previous.rubble, next.rubble, RUBBLE_GRADES) ||
    differ(previous.parts, next.parts, PARTS_GRADES)
  );
}

export function drawTerrain(ctx: CanvasRenderingContext2D, scene: Scene, paint: Paint): void {
  const { rubble, parts } = scene;
  const palette = isDark(scene) ? MOONLIGHT : DAYLIGHT;
  const isDetailed = paint.pixels >= DETAIL_PIXELS;
  const gradeAt = (x: number, y: number) => gradeOf(rubble[y]?.[x] ?? 0, RUBBLE_GRADES);
  drawSquares(ctx, rubble, (x, y) => palette[isDetailed ? (x + y) & 1 : 0]![gradeAt(x, y)]!);
  if (isDetailed) drawCliffs(ctx, rubble, (x, y) => gradeAt(x, y) >= BLOCKING);
  if (paint.pixels < 4) return;

  const { left, top, right, bottom } = cellsInView(ctx, rubble);
  stamping(ctx, (stamp) => {
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        if (paint.pixels >= CLOSE_PIXELS && gradeAt(x, y) === SLOWING)
          stamp(STONES[(x + y) & 1]!, middleOf({ x, y }), 1);
        const pile = gradeOf(parts[y]![x]!, PARTS_GRADES);
        if (pile > 0) stamp(PARTS, middleOf({ x, y }), 0.2 + 0.17 * pile);
      }
    }
  });
}

/** What blocks stands up from the ground: it has a lit upper edge and a dark face. */
function drawCliffs(ctx: CanvasRenderingContext2D, rubble: number[][], blocks: (x: number, y: number) => boolean) {
  const { left, top, right, bottom } = cellsInView(ctx, rubble);
  for (const [color, side, from, height] of [
    ["#FFFFFF24", -1, 0, 0.08],
    [`${INK}66`, 1, 0.74, 0.26],
  ] as const) {
    ctx.fillStyle = color;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const start = x;
        while (x < right && blocks(x, y) && !blocks(x, y + side)) x++;
        if (x > start) ctx.fillRect(start, y + from, x - start, height);
      }
    }
  }
}
