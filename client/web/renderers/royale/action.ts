import type { Event, Scene } from "../../../../shared/games/royale/schemas.ts";
import type { Motion, Paint, Point } from "../renderer.ts";
import { drawFighter, drawShot, placesOf } from "./fighters.ts";
import { addHexagon, pointOf, radiusOf, sizeOf } from "./geometry.ts";
import { type Sight, sightOf } from "./sight.ts";

const MEDKIT_COLOR = "#BDEBD0";

/** All that changes from round to round, from the bottom up. */
export function drawAction(ctx: CanvasRenderingContext2D, motion: Motion<Scene, Event>, paint: Paint): void {
  const { next, events } = motion;
  const sight = sightOf(next, paint.fogSeat);
  const places = placesOf(motion, paint);
  Object.assign(ctx, { lineCap: "round", lineJoin: "round" });
  drawFog(ctx, next, sight, paint);
  drawCountdown(ctx, next, paint);
  for (const medkit of next.medkits.filter(sight.seesCell)) drawMedkit(ctx, pointOf(next.arena, medkit), paint);

  const shown = next.fighters.filter(sight.seesBot);
  for (const fallen of shown.filter(({ out }) => out)) drawFighter(ctx, fallen, places, motion, paint);
  for (const event of events) {
    if (event.type !== "hit" && event.type !== "miss") continue;
    const shooter = next.fighters[event.by[0]!]!;
    const isSeen = shown.includes(shooter) && shown.includes(next.fighters[event.seat!]!);
    if (isSeen) drawShot(ctx, event, places, motion.progress, paint);
    else if (sight.hears(shooter)) paint.label(ctx, "((•))", places[shooter.seat]!, 0.9, paint.colors.quiet);
  }
  for (const fighter of shown.filter(({ out }) => !out)) drawFighter(ctx, fighter, places, motion, paint);
}

function drawFog(ctx: CanvasRenderingContext2D, { arena }: Scene, sight: Sight, paint: Paint): void {
  const cells = sight.cells();
  if (!cells) return;
  const { width, height } = sizeOf(arena);
  const inside = cells.filter(({ x, y }) => (arena.zoneOf[y]?.[x] ?? -1) >= 0);
  ctx.beginPath();
  for (const cell of inside) addHexagon(ctx, pointOf(arena, cell));
  ctx.fillStyle = `${paint.colors.text}12`;
  ctx.fill();
  ctx.rect(0, 0, width, height);
  ctx.fillStyle = `${paint.colors.page}88`;
  ctx.fill("evenodd");
}

function drawCountdown(ctx: CanvasRenderingContext2D, { arena, zones }: Scene, paint: Paint): void {
  const warned = zones.find(({ status }) => status === "warned");
  if (!warned) return;
  const radius = radiusOf(arena);
  const { x, y } = pointOf(arena, arena.centres[warned.id]!);
  const at = { x, y: y + 0.42 * radius };
  ctx.beginPath();
  ctx.roundRect(at.x - 0.48 * radius, at.y - 0.21 * radius, 0.96 * radius, 0.4 * radius, radius);
  Object.assign(ctx, { fillStyle: `${paint.colors.page}c0`, strokeStyle: paint.colors.danger, lineWidth: 0.08 });
  ctx.fill();
  ctx.stroke();
  paint.label(ctx, `in ${warned.closesIn}`, at, 0.3 * radius, paint.colors.danger);
}

/** A four-pointed sparkle, which is no seat's shape. */
export function drawMedkit(ctx: CanvasRenderingContext2D, { x, y }: Point, paint: Paint): void {
  const reach = 0.48;
  ctx.beginPath();
  ctx.moveTo(x, y - reach);
  ctx.quadraticCurveTo(x, y, x + reach, y);
  ctx.quadraticCurveTo(x, y, x, y + reach);
  ctx.quadraticCurveTo(x, y, x - reach, y);
  ctx.quadraticCurveTo(x, y, x, y - reach);
  Object.assign(ctx, { strokeStyle: MEDKIT_COLOR, lineWidth: Math.max(0.08, 1.2 / paint.pixels) });
  ctx.stroke();
}
