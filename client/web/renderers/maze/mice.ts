import type { Event, Mouse, Scene } from "../../../../shared/games/maze/schemas.ts";
import type { Motion, Paint, Point } from "../renderer.ts";
import { addGrain, RICE_COLOR } from "./terrain.ts";

/** Walls are thin, so a mouse has room to be larger than its cell. */
const SIZE = 1.05;
/** In a large maze a mouse is still this many device pixels wide. */
const SMALLEST_PIXELS = 11;

export function drawMice(ctx: CanvasRenderingContext2D, motion: Motion<Scene, Event>, paint: Paint): void {
  const { previous, next, events, progress, eased } = motion;
  const swell = Math.sin(Math.PI * progress);
  const fullSize = Math.max(SIZE, SMALLEST_PIXELS / paint.pixels);
  for (const event of events) if (event.type === "eat" && progress < 1) drawMeal(ctx, event, progress, paint);

  for (const mouse of next.mice) {
    const { seat } = mouse;
    const from = spotOf(previous.mice[seat]!, previous.mice);
    const to = spotOf(mouse, next.mice);
    const at = { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
    const event = events.find(({ seats }) => seats.includes(seat));
    if (event?.type === "bump") {
      at.x += (event.x - mouse.x) * 0.2 * swell;
      at.y += (event.y - mouse.y) * 0.2 * swell;
    }
    const size = fullSize * (from.size + (to.size - from.size) * eased);
    drawTrail(ctx, from, at, size, paint.colorOf(seat), paint.opacityOf(seat));
    paint.piece(ctx, seat, at, size * (event?.type === "eat" ? 1 + 0.15 * swell : 1));
    paint.name(seat, at, size);
  }
}

/** Mice that share a cell stand around its middle, smaller. */
function spotOf(mouse: Mouse, mice: Mouse[]): Point & { size: number } {
  const crowd = mice.filter(({ x, y }) => x === mouse.x && y === mouse.y);
  const angle = Math.PI * ((2 * crowd.indexOf(mouse)) / crowd.length - 0.75);
  const [radius, size] = crowd.length === 1 ? [0, 1] : crowd.length <= 4 ? [0.33, 0.68] : [0.45, 0.5];
  return { x: mouse.x + 0.5 + radius * Math.cos(angle), y: mouse.y + 0.5 + radius * Math.sin(angle), size };
}

function drawTrail(
  ctx: CanvasRenderingContext2D,
  from: Point,
  to: Point,
  size: number,
  color: string,
  opacity: number,
) {
  if (from.x === to.x && from.y === to.y) return;
  const fade = ctx.createLinearGradient(from.x, from.y, to.x, to.y);
  fade.addColorStop(0, `${color}18`);
  fade.addColorStop(1, `${color}b0`);
  ctx.save();
  Object.assign(ctx, { strokeStyle: fade, lineWidth: 0.45 * size, lineCap: "round", globalAlpha: opacity });
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.lineTo(to.x, to.y);
  ctx.stroke();
  ctx.restore();
}

function drawMeal(ctx: CanvasRenderingContext2D, { x, y, seats }: Event, progress: number, paint: Paint): void {
  const grain = new Path2D();
  addGrain(grain, x, y, 1 - progress);
  ctx.save();
  ctx.fillStyle = RICE_COLOR;
  ctx.fill(grain);
  ctx.globalAlpha = (1 - progress) * paint.opacityOf(seats[0]!);
  ctx.strokeStyle = seats.length === 1 ? paint.colorOf(seats[0]!) : RICE_COLOR;
  ctx.lineWidth = 0.1;
  ctx.beginPath();
  ctx.arc(x + 0.5, y + 0.5, 0.55 + 0.5 * progress, 0, 2 * Math.PI);
  ctx.stroke();
  ctx.restore();
}
