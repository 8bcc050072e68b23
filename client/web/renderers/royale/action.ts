import { MAX_HEALTH } from "../../../../shared/games/royale/combat.ts";
import type { Event, Scene } from "../../../../shared/games/royale/schemas.ts";
import { drawBadge, drawTrail, faded } from "../effects.ts";
import { clockOf } from "../history.ts";
import { INK, Pen, WHITE } from "../pen.ts";
import { along, boundsOf, isWithin, sway } from "../plane.ts";
import type { Motion, Paint } from "../renderer.ts";
import { type Actor, actorOf, roundsSeen } from "./actors.ts";
import { drawEvents } from "./events.ts";
import { CHEST, drawFighter, drawGhost, tiltOf } from "./fighter.ts";
import { addHexagon, FIGHTER_SIZE, pointOf, radiusOf, sizeOf } from "./geometry.ts";
import { drawBush, drawMedkit } from "./props.ts";
import { type Sight, sightOf } from "./sight.ts";

/** A fighter of fewer device pixels than this is a smudge, so its seat's shape stands for it. */
const SMALLEST_PIXELS = 24;
const TOKEN_PIXELS = 9;
const GHOST = 0.28;

/** All that changes from round to round, from the bottom up. */
export function drawAction(ctx: CanvasRenderingContext2D, motion: Motion<Scene, Event>, paint: Paint): void {
  const { next } = motion;
  const sight = sightOf(next, paint.fogSeat);
  const rounds = roundsSeen(motion, paint.fogSeat);
  const bounds = boundsOf(ctx, 5);
  const actors = rounds[0]!.after.flatMap((fighter) => (fighter ? actorOf(fighter, rounds, motion) : []));
  const shown = actors.filter(({ at }) => isWithin(bounds, at)).sort((a, b) => a.at.y - b.at.y);
  const isAlive = ({ pose }: Actor) => pose.mood !== "out";
  ctx.lineCap = ctx.lineJoin = "round";
  drawFog(ctx, next, sight, paint);
  drawCountdown(ctx, next, paint);
  for (const medkit of next.medkits.filter(sight.seesCell)) {
    const { x, y } = pointOf(next.arena, medkit);
    Pen.draw(ctx, { x, y: y + 0.04 * sway(clockOf(motion), 1600, x) }, 1.05, drawMedkit);
  }
  for (const actor of shown) drawGround(ctx, actor, motion, paint);
  for (const actor of shown) faded(ctx, 1 - actor.gone ** 2, () => drawBody(ctx, actor, paint));
  drawEvents(ctx, rounds, motion, paint);
  for (const actor of shown.filter(isAlive))
    faded(ctx, paint.opacityOf(actor.seat), () => drawHealth(ctx, actor, paint));
  // The piece is the fighter with its health bar.
  for (const { seat, at } of actors.filter(isAlive)) paint.name(seat, { x: at.x, y: at.y + 0.14 }, 1.3 * FIGHTER_SIZE);
}

/** What lies beneath the fighters: trails and ghosts. */
function drawGround(ctx: CanvasRenderingContext2D, actor: Actor, motion: Motion<Scene, Event>, paint: Paint): void {
  const { seat, at, path, gone } = actor;
  const color = paint.colorOf(seat);
  faded(ctx, motion.still ? 0 : paint.opacityOf(seat), () => drawTrail(ctx, path, motion.eased, color, 0.5));
  faded(ctx, GHOST * gone, () => {
    faded(ctx, paint.opacityOf(seat), () => Pen.draw(ctx, at, 1.3, (pen) => drawGhost(pen, color)));
    paint.piece(ctx, seat, { x: at.x, y: at.y + 0.12 }, 0.32);
  });
}

function drawBody(ctx: CanvasRenderingContext2D, { seat, at, pose, hidden }: Actor, paint: Paint): void {
  if (FIGHTER_SIZE * paint.pixels < SMALLEST_PIXELS) {
    return faded(ctx, 1 - 0.35 * hidden, () => paint.piece(ctx, seat, at, Math.max(1.4, TOKEN_PIXELS / paint.pixels)));
  }
  const crouched = { x: at.x, y: at.y + 0.16 * hidden };
  faded(ctx, paint.opacityOf(seat), () => {
    Pen.draw(ctx, crouched, FIGHTER_SIZE, (pen) => drawFighter(pen, paint.colorOf(seat), pose));
    faded(ctx, hidden, () => Pen.draw(ctx, { x: at.x, y: at.y + 0.45 }, 1.3, drawBush));
  });
  drawBadge(ctx, seat, along(crouched, Math.PI / 2 + tiltOf(pose), CHEST * FIGHTER_SIZE), 0.23 * FIGHTER_SIZE, paint);
}

function drawHealth(ctx: CanvasRenderingContext2D, { seat, at, health, formerHealth }: Actor, paint: Paint): void {
  if (paint.pixels < 6) return;
  const [width, height, edge] = [1.6, Math.max(0.19, 2 / paint.pixels), 0.05];
  const [left, top] = [at.x - width / 2, at.y + 0.58 * FIGHTER_SIZE];
  const bar = (color: string, amount: number) => {
    ctx.fillStyle = color;
    ctx.fillRect(left, top, (width * amount) / MAX_HEALTH, height);
  };
  ctx.fillStyle = INK;
  ctx.fillRect(left - edge, top - edge, width + 2 * edge, height + 2 * edge);
  bar(paint.colors.grid, MAX_HEALTH);
  bar(health <= 30 ? WHITE : paint.colors.danger, formerHealth);
  bar(health <= 30 ? paint.colors.danger : paint.colorOf(seat), health);
  ctx.fillStyle = INK;
  for (const third of [1, 2]) ctx.fillRect(left + (width * third) / 3 - edge / 2, top, edge, height);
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
  ctx.roundRect(at.x - 0.7 * radius, at.y - 0.16 * radius, 1.4 * radius, 0.31 * radius, radius);
  Object.assign(ctx, { fillStyle: `${paint.colors.page}c0`, strokeStyle: paint.colors.danger, lineWidth: 0.08 });
  ctx.fill();
  ctx.stroke();
  paint.label(ctx, `closes in ${warned.closesIn}`, at, 0.19 * radius, paint.colors.danger);
}
