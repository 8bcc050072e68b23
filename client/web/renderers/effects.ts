// Marks that all the games use. `share` is how much of an effect's time has passed, and outside 0 to 1 nothing shows.
import { INK } from "./pen.ts";
import { along, between, easeOut, scatter } from "./plane.ts";
import type { Paint, Point } from "./renderer.ts";

type Context = CanvasRenderingContext2D;

export const isRunning = (share: number) => share >= 0 && share < 1;

export function faded(ctx: Context, opacity: number, draw: () => void): void {
  if (opacity <= 0) return;
  if (opacity >= 1) return draw();
  const before = ctx.globalAlpha;
  ctx.globalAlpha = before * opacity;
  draw();
  ctx.globalAlpha = before;
}

export function drawLine(ctx: Context, points: Point[], color: string, width: number): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
  ctx.stroke();
}

export function drawDisc(ctx: Context, { x, y }: Point, radius: number, color: string): void {
  ctx.fillStyle = color;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

/** A ring that spreads to `radius` and thins away. */
export function drawRing(ctx: Context, { x, y }: Point, radius: number, color: string, share: number): void {
  if (!isRunning(share)) return;
  ctx.strokeStyle = color;
  ctx.lineWidth = 0.08 * radius * (1 - share);
  ctx.beginPath();
  ctx.arc(x, y, radius * (0.4 + 0.6 * easeOut(share)), 0, 2 * Math.PI);
  ctx.stroke();
}

/** Bits that fly out as far as `reach`, and shrink. */
export function drawBits(ctx: Context, at: Point, reach: number, color: string, share: number, count = 7): void {
  if (!isRunning(share)) return;
  ctx.fillStyle = color;
  for (let bit = 0; bit < count; bit++) {
    const luck = scatter(bit, count);
    const angle = (2 * Math.PI * (bit + luck)) / count + at.x + 2 * at.y;
    const { x, y } = along(at, angle, reach * (0.55 + 0.45 * luck) * (0.45 + 0.55 * easeOut(share)));
    const side = reach * (0.16 - 0.07 * luck) * (1 - share);
    ctx.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

/** A figure, such as "+1", that floats up and fades. It is left out where it would be too small to read. */
export function drawFigure(ctx: Context, text: string, at: Point, color: string, share: number, paint: Paint): void {
  const size = 0.62;
  if (!isRunning(share) || size * paint.pixels < 11) return;
  const y = at.y - 0.6 * easeOut(share);
  faded(ctx, 3 * (1 - share), () => {
    paint.label(ctx, text, { x: at.x + 0.04, y: y + 0.05 }, size, INK);
    paint.label(ctx, text, { x: at.x, y }, size, color);
  });
}

/** A seat's shape on a dark disc, so that it shows on a body of the same colour. Both dim with the seat. */
export function drawBadge(ctx: Context, seat: number, at: Point, size: number, paint: Paint): void {
  faded(ctx, paint.opacityOf(seat), () => drawDisc(ctx, at, 0.74 * size, INK));
  paint.piece(ctx, seat, at, size);
}

/** A streak that tapers away behind a piece. `points` are its places a round apart, from this round's end backwards. */
export function drawTrail(ctx: Context, points: Point[], moved: number, color: string, width: number): void {
  const placeAt = (back: number): Point => {
    const nth = Math.min(Math.floor(back), points.length - 1);
    return between(points[nth]!, points[nth + 1] ?? points[nth]!, back - nth);
  };
  const head = 1 - moved;
  for (const length of [3.6, 3, 2.4, 1.8, 1.2]) {
    const corners = points.filter((_, back) => back > head && back < head + length);
    const line = [placeAt(head), ...corners, placeAt(head + length)];
    if (line.every(({ x, y }) => x === line[0]!.x && y === line[0]!.y)) return;
    faded(ctx, 0.075, () => drawLine(ctx, line, color, width * (1.35 - 0.3 * length)));
  }
}
