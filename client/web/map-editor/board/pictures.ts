import type { Cell } from "../../../../shared/games/board.ts";
import type { Finding } from "../../../../shared/games/finding.ts";
import { COLORS, NO_VIEWPOINT, paintOf } from "../../player/board/paint.ts";
import { boundsOf } from "../../renderers/plane.ts";
import type { Renderer } from "../../renderers/renderer.ts";
import type { Easel } from "../easel.ts";
import { block, nearestWithin } from "../shapes.ts";

// Each draws on a canvas that is scaled to one unit a cell, which is `pixels` device pixels.

export const LEVEL_COLORS: Record<Finding["level"], string> = {
  fault: COLORS.danger,
  warning: "#F2C14E",
  note: "#8FB8FF",
};

/** Below this many device pixels to a cell, a grid would hide the map. */
const GRID_PIXELS = 8;

/** From this many of the window's pixels to a cell, a number fits in it. */
const AMOUNT_PIXELS = 26;

const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** As the player shows a match that has not begun. */
export function drawScene(ctx: CanvasRenderingContext2D, renderer: Renderer, scene: unknown, pixels: number): void {
  const paint = paintOf(NO_VIEWPOINT, pixels);
  const rest = { events: [], progress: 1, eased: 1, paceMs: 100, timeMs: 0, still: true, earlier: () => undefined };
  ctx.save();
  renderer.drawTerrain(ctx, scene, paint);
  ctx.restore();
  ctx.save();
  renderer.draw(ctx, { ...rest, previous: scene, next: scene }, paint);
  ctx.restore();
}

/** The grid, the mirrors, what is wrong, and where the brush is. */
export function drawGuides(ctx: CanvasRenderingContext2D, easel: Easel, findings: Finding[], pixels: number): void {
  const { width, height } = easel.size;
  function stroke(path: string, color: string, lineWidth: number, dashes: number[] = []) {
    Object.assign(ctx, { strokeStyle: color, lineWidth: (lineWidth * devicePixelRatio) / pixels });
    ctx.setLineDash(dashes.map((length) => (length * devicePixelRatio) / pixels));
    ctx.stroke(new Path2D(path));
  }
  const lines = (count: number, lineAt: (at: number) => string) =>
    Array.from({ length: count + 1 }, (_, at) => lineAt(at)).join("");
  if (pixels >= GRID_PIXELS) {
    stroke(lines(width, (x) => `M${x} 0v${height}`) + lines(height, (y) => `M0 ${y}h${width}`), "#FFFFFF0F", 1);
  }

  const [upright, level] = [`M${width / 2} 0v${height}`, `M0 ${height / 2}h${width}`];
  const mirrors: Record<string, string> = {
    "left-right": upright,
    "top-bottom": level,
    quarters: upright + level,
    "falling-diagonal": `M0 0L${width} ${height}`,
    "rising-diagonal": `M0 ${height}L${width} 0`,
    "half-turn": `M${width / 2 - 1} ${height / 2}h2m-1 -1v2`,
  };
  stroke(mirrors[easel.symmetry?.name ?? ""] ?? "", `${COLORS.quiet}90`, 1, [5, 4]);

  if (pixels >= AMOUNT_PIXELS * devicePixelRatio) drawAmounts(ctx, easel, pixels);
  for (const { level, cells } of findings.toReversed()) {
    ctx.fillStyle = `${LEVEL_COLORS[level]}38`;
    for (const { x, y } of cells) ctx.fillRect(x, y, 1, 1);
    stroke(outlineOf(cells), LEVEL_COLORS[level], 2);
  }
  stroke(outlineOf(easel.footprint), `${COLORS.text}A0`, 1.5);
  if (easel.cursor) stroke(outlineOf([easel.cursor]), COLORS.text, 2);
}

/** Those of the brush in hand, which the renderer shows only in a few grades. */
function drawAmounts(ctx: CanvasRenderingContext2D, { kit, drawing, brush, size }: Easel, pixels: number): void {
  if (!brush.amounts) return;
  const { left, top, right, bottom } = boundsOf(ctx);
  const { label } = paintOf(NO_VIEWPOINT, pixels);
  for (const cell of block(nearestWithin(size, { x: left, y: top }), nearestWithin(size, { x: right, y: bottom }))) {
    const amount = kit.inksAt(drawing, cell).find((ink) => ink.brush === brush.ink.brush)?.amount;
    if (amount) label(ctx, compact.format(amount), { x: cell.x + 0.5, y: cell.y + 0.75 }, 0.34, COLORS.text);
  }
}

/** The sides that the cells do not share with each other, as a path. */
function outlineOf(cells: Cell[]): string {
  const taken = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const side = (x: number, y: number, path: string) => (taken.has(`${x} ${y}`) ? "" : path);
  return cells
    .flatMap(({ x, y }) => [
      side(x, y - 1, `M${x} ${y}h1`),
      side(x, y + 1, `M${x} ${y + 1}h1`),
      side(x - 1, y, `M${x} ${y}v1`),
      side(x + 1, y, `M${x + 1} ${y}v1`),
    ])
    .join("");
}
