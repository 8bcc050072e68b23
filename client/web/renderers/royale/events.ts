// Shots, healing and knockouts, which outlast their round.
import type { Event, Scene } from "../../../../shared/games/royale/schemas.ts";
import { drawBits, drawFigure, drawLine, drawRing, faded, isRunning } from "../effects.ts";
import { roundMsOf } from "../history.ts";
import { GOLD, Pen, WHITE } from "../pen.ts";
import { along, angleTo, between, clamp } from "../plane.ts";
import type { Motion, Paint, Point } from "../renderer.ts";
import { FALL_MS, FIRING, isShot, LANDING, type Seen, spotOf } from "./actors.ts";
import { drawFlash, HIP, MUZZLE } from "./fighter.ts";
import { FIGHTER_SIZE, pointOf } from "./geometry.ts";
import { HEALING } from "./props.ts";

const FLASH_MS = 170;
const TRACER_MS = 220;
/** Less than the wait between two shots, so that figures do not pile up. */
const FIGURE_MS = 440;

/** The time since a round's shots left, and since they landed. */
type Timing = { firedMs: number; landedMs: number };

export function drawEvents(ctx: CanvasRenderingContext2D, rounds: Seen[], motion: Motion<Scene, Event>, paint: Paint) {
  const { arena } = motion.next;
  const roundMs = roundMsOf(motion);
  for (const { after, events, heard, ageMs } of motion.still ? rounds.slice(0, 1) : rounds) {
    const timing = { firedMs: ageMs - FIRING * roundMs, landedMs: ageMs - LANDING * roundMs };
    const { firedMs, landedMs } = timing;
    if (landedMs >= FIGURE_MS) return;
    for (const cell of heard) {
      for (const radius of [0.6, 1.1])
        drawRing(ctx, pointOf(arena, cell), radius, paint.colors.quiet, firedMs / FALL_MS);
    }
    for (const [seat, fighter] of after.entries()) {
      const own = events.filter((event) => event.seat === seat);
      if (!fighter || own.length === 0) continue;
      const at = spotOf(arena, after, seat);
      for (const shot of own.filter(isShot)) {
        const opacity = Math.max(paint.opacityOf(seat), paint.opacityOf(shot.by[0]!));
        faded(ctx, opacity, () => drawShot(ctx, shot, spotOf(arena, after, shot.by[0]!), at, timing, paint));
      }
      faded(ctx, paint.opacityOf(seat), () => drawFate(ctx, seat, own, at, landedMs, paint));
    }
  }
}

/** What a round did to one fighter. */
function drawFate(ctx: CanvasRenderingContext2D, seat: number, events: Event[], at: Point, ms: number, paint: Paint) {
  const sum = (kind: Event["type"]) =>
    events.reduce((total, { type, amount }) => total + (type === kind ? amount : 0), 0);
  const [lost, gained] = [sum("hit"), sum("heal")];
  if (events.some(({ type }) => type === "out")) {
    drawRing(ctx, at, 2.8, paint.colorOf(seat), ms / FALL_MS);
    drawBits(ctx, at, 2, paint.colorOf(seat), ms / FALL_MS, 10);
  }
  if (lost > 0) drawFigure(ctx, `−${lost}`, { x: at.x + 1.15, y: at.y - 0.3 }, WHITE, ms / FIGURE_MS, paint);
  if (gained === 0) return;
  drawBits(ctx, at, 1.4, HEALING, ms / FIGURE_MS, 8);
  drawFigure(ctx, `+${gained}`, { x: at.x - 1.25, y: at.y - 0.3 }, HEALING, ms / FIGURE_MS, paint);
}

/** A hit ends in a spark. A miss is thinner, goes wide and ends in dust. */
function drawShot(ctx: CanvasRenderingContext2D, shot: Event, from: Point, to: Point, timing: Timing, paint: Paint) {
  const { firedMs, landedMs } = timing;
  if (firedMs < 0) return;
  const isHit = shot.type === "hit";
  const angle = angleTo(from, to);
  const gap = Math.hypot(to.x - from.x, to.y - from.y);
  const muzzle = along(
    { x: from.x, y: from.y + HIP * FIGHTER_SIZE },
    angle,
    Math.min(MUZZLE * FIGHTER_SIZE, 0.7 * gap),
  );
  // To the shooter's right, so that two bots' shots at each other both show.
  const end = along(along(to, angle, isHit ? -0.3 : -0.6), angle + Math.PI / 2, isHit ? 0.18 : 0.9);
  const spent = clamp(landedMs / TRACER_MS);
  const tracer = [between(muzzle, end, spent ** 2), between(muzzle, end, clamp(firedMs / (firedMs - landedMs)))];
  const width = Math.max(0.1 + shot.amount / 150, 1.5 / paint.pixels);
  faded(ctx, (isHit ? 1.3 : 0.7) * (1 - spent), () => {
    drawLine(ctx, tracer, paint.colorOf(shot.by[0]!), width);
    if (isHit) drawLine(ctx, tracer, WHITE, width / 3);
  });
  const flash = (at: Point, size: number, color: string, share: number) => {
    if (isRunning(share))
      Pen.draw(ctx, at, size * (1 - share ** 2), (pen) => pen.with({ angle }, () => drawFlash(pen, color)));
  };
  flash(along(muzzle, angle, 0.1), 0.85, GOLD, firedMs / FLASH_MS);
  if (isHit) flash(end, 0.6 + shot.amount / 45, paint.colors.danger, landedMs / FLASH_MS);
  drawBits(ctx, end, isHit ? 0.9 : 0.6, isHit ? GOLD : paint.colors.quiet, landedMs / FALL_MS, 6);
}
