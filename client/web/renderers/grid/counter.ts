import { lookOf } from "../../ui/seats.ts";
import { blend, box, INK, oval, Pen } from "../pen.ts";
import type { Paint, Point } from "../renderer.ts";
import type { Counter } from "./board.ts";

/** How much of a cell a piece fills. */
const SIZE = 0.76;

/** `width` is less than 1 for a piece that is turning over. */
export type Pose = { at: Point; scale?: number; width?: number; opacity?: number };

/** A seat's piece is a disc that bears the seat's shape, and any other is a grey tile. */
export function drawCounter(ctx: CanvasRenderingContext2D, { seat, label }: Counter, pose: Pose, paint: Paint): void {
  const { at, scale = 1, width = 1, opacity = 1 } = pose;
  const color = seat === null ? paint.colors.wall : paint.colorOf(seat);
  ctx.save();
  ctx.globalAlpha *= opacity * (seat === null ? 1 : paint.opacityOf(seat));
  ctx.translate(at.x, at.y);
  ctx.scale(scale * width, scale);
  Pen.draw(ctx, { x: 0, y: 0 }, SIZE, (pen) => {
    if (seat === null) return pen.shape(box(-48, -48, 96, 96, 14), color);
    pen.shape(oval(0, 0, 50), color);
    pen.line(oval(0, 0, 42), blend(color, INK, 0.22), 3);
    // A label takes the middle, and the shape moves to the rim.
    if (label) pen.with({ x: 38, y: 38, scale: 15 }, () => pen.shape(lookOf(seat).path, color));
    else pen.with({ scale: 21 }, () => pen.fill(lookOf(seat).path, blend(color, INK, 0.7)));
  });
  const height = SIZE * Math.min(0.6, 1.2 / [...label].length);
  if (label) paint.label(ctx, label, { x: 0, y: 0.06 * height }, height, seat === null ? paint.colors.text : INK);
  ctx.restore();
}
