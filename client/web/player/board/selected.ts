import type { Paint, Piece, Point, Range } from "../../renderers/renderer.ts";
import { COLORS } from "./paint.ts";

/** A piece where it is drawn at this moment. Its ranges are those of the cell that it is bound for. */
export type Selected = { piece: Piece; ranges: Range[] };

const HARMLESS = [COLORS.text, "#7FD8C2"];

export const rangeColorOf = ({ harms }: Range, index: number) =>
  harms ? COLORS.danger : HARMLESS[index % HARMLESS.length]!;

export function drawRanges(ctx: CanvasRenderingContext2D, { ranges }: Selected, { pixels }: Paint): void {
  for (const [index, range] of ranges.entries()) {
    ctx.fillStyle = ctx.strokeStyle = rangeColorOf(range, index);
    ctx.beginPath();
    for (const corners of range.cells) {
      for (const [nth, { x, y }] of corners.entries()) ctx[nth === 0 ? "moveTo" : "lineTo"](x, y);
    }
    ctx.globalAlpha = range.harms ? 0.13 : 0.07;
    ctx.fill();
    ctx.beginPath();
    for (const [from, to] of outlineOf(range)) {
      ctx.moveTo(from.x, from.y);
      ctx.lineTo(to.x, to.y);
    }
    Object.assign(ctx, { globalAlpha: 0.9, lineCap: "round", lineWidth: Math.max(0.05, 1.5 / pixels) });
    ctx.stroke();
  }
}

/** Four corners around the piece, which stand out at any zoom. */
export function drawBrackets(
  ctx: CanvasRenderingContext2D,
  { piece: { at, size } }: Selected,
  { pixels }: Paint,
): void {
  const reach = Math.max(0.62 * size, 9 / pixels);
  ctx.beginPath();
  for (const x of [-reach, reach]) {
    for (const y of [-reach, reach]) {
      ctx.moveTo(at.x + x, at.y + 0.45 * y);
      ctx.lineTo(at.x + x, at.y + y);
      ctx.lineTo(at.x + 0.45 * x, at.y + y);
    }
  }
  const width = Math.max(0.08, 2 / pixels);
  Object.assign(ctx, { globalAlpha: 1, lineCap: "round", strokeStyle: COLORS.page, lineWidth: 2.2 * width });
  ctx.stroke();
  Object.assign(ctx, { strokeStyle: COLORS.text, lineWidth: width });
  ctx.stroke();
}

/** The edges that only one cell has. */
function outlineOf({ cells }: Range): Iterable<[Point, Point]> {
  const edges = new Map<string, [Point, Point]>();
  for (const corners of cells) {
    for (const [nth, to] of corners.entries()) {
      const from = corners.at(nth - 1)!;
      const middle = `${Math.round(97 * (from.x + to.x))} ${Math.round(97 * (from.y + to.y))}`;
      if (!edges.delete(middle)) edges.set(middle, [from, to]);
    }
  }
  return edges.values();
}
