import { isHiding, MAX_HEALTH } from "../../../../shared/games/royale/combat.ts";
import { isSameCell } from "../../../../shared/games/royale/hex.ts";
import type { Event, Fighter, Scene } from "../../../../shared/games/royale/schemas.ts";
import type { Motion, Paint, Point } from "../renderer.ts";
import { addCircle, between, pointOf } from "./geometry.ts";

/** A little more than a cell, to be seen from the back of a room; and on a phone, at least this many CSS pixels. */
const SIZE = 1.25;
const SMALLEST_PIXELS = 13;
/** The share of a round after which a shot has landed. */
const LANDING = 0.7;
const GHOST = 0.25;
const HIDDEN = 0.65;

type Place = Point & { size: number };

/** By seat: where each bot is at this moment. */
export function placesOf({ previous, next, eased }: Motion<Scene, Event>, paint: Paint): Place[] {
  const size = Math.max(SIZE, (SMALLEST_PIXELS * devicePixelRatio) / paint.pixels);
  return next.fighters.map(({ seat }) => ({ ...between(spotOf(previous, seat), spotOf(next, seat), eased), size }));
}

/** Bots that share a cell stand around its middle. */
function spotOf({ arena, fighters }: Scene, seat: number): Point {
  const me = fighters[seat]!;
  const crowd = fighters.filter((other) => other === me || (!other.out && isSameCell(other, me)));
  const angle = Math.PI * ((2 * crowd.indexOf(me)) / crowd.length - 0.75);
  const reach = crowd.length > 1 && !me.out ? 0.45 : 0;
  const { x, y } = pointOf(arena, me);
  return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
}

export function drawFighter(
  ctx: CanvasRenderingContext2D,
  fighter: Fighter,
  places: Place[],
  { previous, next, progress }: Motion<Scene, Event>,
  paint: Paint,
): void {
  const { seat } = fighter;
  const place = places[seat]!;
  const before = previous.fighters[seat]!;
  const { out, health } = progress < LANDING ? before : fighter;
  ctx.save();
  ctx.globalAlpha = out ? GHOST : isHiding(next.arena.terrain, fighter) ? HIDDEN : 1;
  paint.piece(ctx, seat, place, place.size * (out ? 0.75 : 1));
  ctx.globalAlpha = paint.opacityOf(seat);
  if (!out) drawHealth(ctx, place, health, paint.colorOf(seat), paint);
  if (!out) paint.name(seat, place, place.size);
  if (fighter.out && !before.out) drawRing(ctx, place, place.size * (0.6 + progress), paint.colorOf(seat));
  ctx.restore();
}

function drawHealth(ctx: CanvasRenderingContext2D, { x, y, size }: Place, health: number, color: string, paint: Paint) {
  const width = 1.3 * size;
  const height = 0.16 * size;
  const left = x - width / 2;
  const top = y - 0.8 * size;
  ctx.fillStyle = paint.colors.page;
  ctx.fillRect(left - 0.05, top - 0.05, width + 0.1, height + 0.1);
  ctx.fillStyle = paint.colors.grid;
  ctx.fillRect(left, top, width, height);
  ctx.fillStyle = color;
  ctx.fillRect(left, top, (width * health) / MAX_HEALTH, height);
}

/** A line in the shooter's colour that grows to its target: with a ring at the end for a hit, dotted for a miss. */
export function drawShot(ctx: CanvasRenderingContext2D, shot: Event, places: Place[], progress: number, paint: Paint) {
  const shooter = shot.by[0]!;
  const from = places[shooter]!;
  const target = places[shot.seat!]!;
  // Shifted to the shooter's right, so that two bots' shots at each other both show.
  const angle = Math.atan2(target.y - from.y, target.x - from.x);
  const tip = between(from, target, Math.min(1, progress / LANDING));
  ctx.save();
  ctx.globalAlpha = Math.max(paint.opacityOf(shooter), paint.opacityOf(shot.seat!));
  if (shot.type === "hit" && progress >= LANDING) drawRing(ctx, target, 0.72 * target.size, paint.colors.danger);
  ctx.translate(-0.14 * Math.sin(angle), 0.14 * Math.cos(angle));
  ctx.strokeStyle = paint.colorOf(shooter);
  ctx.lineWidth = Math.max(0.08 + shot.amount / 140, 1.5 / paint.pixels);
  if (shot.type === "miss") ctx.setLineDash([0.1, 0.3]);
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.lineTo(tip.x, tip.y);
  ctx.stroke();
  ctx.restore();
}

function drawRing(ctx: CanvasRenderingContext2D, centre: Point, radius: number, color: string): void {
  Object.assign(ctx, { strokeStyle: color, lineWidth: 0.12 });
  ctx.beginPath();
  addCircle(ctx, centre, radius);
  ctx.stroke();
}
