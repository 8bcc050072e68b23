import { isSameCell } from "../../../../shared/games/maze/grid.ts";
import type { Event, Scene } from "../../../../shared/games/maze/schemas.ts";
import { drawBadge, drawTrail, faded } from "../effects.ts";
import { clockOf, lastRounds, type Past } from "../history.ts";
import { Pen } from "../pen.ts";
import { along, between, boundsOf, easeOut, inCrowd, isWithin, middleOf, mix, sway, turned } from "../plane.ts";
import type { Motion, Paint, Point } from "../renderer.ts";
import { bearingOf, MEMORY_ROUNDS } from "./bearing.ts";
import { drawEvents } from "./events.ts";
import { BACK, drawMouse, type Pose } from "./mouse.ts";
import { drawGrain } from "./terrain.ts";

/** Walls are thin, so a mouse has room to be larger than its cell. */
const SIZE = 1.5;
/** A mouse of fewer device pixels than this is a smudge, so its seat's shape stands for it. */
const SMALLEST_PIXELS = 15;
const TOKEN_PIXELS = 9;

type Actor = {
  seat: number;
  at: Point;
  size: number;
  pose: Pose;
  /** The share of a grain that is still at its nose. */
  grain: number;
};

export function drawMice(ctx: CanvasRenderingContext2D, motion: Motion<Scene, Event>, paint: Paint): void {
  const rounds = lastRounds(motion, MEMORY_ROUNDS);
  const bounds = boundsOf(ctx, 5);
  const actors = motion.next.mice.map(({ seat }) => actorOf(seat, rounds, motion));
  const shown = actors.filter(({ at }) => isWithin(bounds, at));
  ctx.lineCap = ctx.lineJoin = "round";

  for (const { seat } of motion.still ? [] : shown) {
    const path = [motion.next, ...rounds.slice(0, 5).map(({ previous }) => previous)].map((at) => spotOf(at, seat));
    faded(ctx, paint.opacityOf(seat), () => drawTrail(ctx, path, motion.eased, paint.colorOf(seat), 0.6));
  }
  for (const actor of shown) drawActor(ctx, actor, clockOf(motion), paint);
  if (SIZE * paint.pixels >= SMALLEST_PIXELS) drawEvents(ctx, rounds, motion, paint);
  for (const { seat, at, size } of actors) paint.name(seat, at, Math.max(size, TOKEN_PIXELS / paint.pixels));
}

/** Mice that share a cell stand around its middle, smaller. */
export function spotOf({ mice }: Scene, seat: number): Point & { size: number } {
  const crowd = mice.filter((mouse) => isSameCell(mouse, mice[seat]!));
  const [reach, size] = crowd.length <= 2 ? [0.42, 0.8] : crowd.length <= 4 ? [0.55, 0.66] : [0.75, 0.5];
  const at = inCrowd(middleOf(mice[seat]!), crowd.indexOf(mice[seat]!), crowd.length, reach);
  return { ...at, size: SIZE * (crowd.length === 1 ? 1 : size) };
}

function actorOf(seat: number, rounds: Past<Scene, Event>[], motion: Motion<Scene, Event>): Actor {
  const { previous, next, events, progress, eased } = motion;
  const [from, to] = [spotOf(previous, seat), spotOf(next, seat)];
  const [was, now] = [bearingOf(previous, seat, rounds.slice(1)), bearingOf(next, seat, rounds)];
  const deed = events.find(({ seats }) => seats.includes(seat))?.type;
  const isRunning = deed === "bump" || !isSameCell(previous.mice[seat]!, next.mice[seat]!);
  const clock = clockOf(motion);
  const angle = turned(was.angle, now.angle, easeOut(progress / 0.8));
  const pose = {
    angle,
    bend: 0.4 * (turned(angle, now.angle, 1) - angle),
    stride: isRunning ? sway(clock, 200, seat) : 0,
    wag: isRunning ? sway(clock, 400, seat) : 0.5 * sway(clock, 1300, seat),
    chew: deed === "eat" ? Math.sin(3 * Math.PI * progress) : 0,
    asleep: now.asleep,
  };
  const lunge = deed === "bump" ? 0.22 * Math.sin(Math.PI * progress) : 0;
  const swell = deed === "eat" ? 0.1 * Math.sin(Math.PI * progress) : now.asleep ? 0.025 * sway(clock, 2000, seat) : 0;
  const size = mix(from.size, to.size, eased) * (1 + swell);
  return {
    seat,
    at: along(between(from, to, eased), now.angle, lunge),
    size,
    pose,
    grain: deed === "eat" ? 1 - 0.5 * progress : 0,
  };
}

function drawActor(ctx: CanvasRenderingContext2D, actor: Actor, clock: number, paint: Paint): void {
  const { seat, at, size, pose, grain } = actor;
  if (SIZE * paint.pixels < SMALLEST_PIXELS) {
    return paint.piece(ctx, seat, at, Math.max(0.8 * size, TOKEN_PIXELS / paint.pixels));
  }
  faded(ctx, paint.opacityOf(seat), () => {
    if (grain > 0) drawGrain(ctx, along(at, pose.angle, 0.78 * size), pose.angle + Math.PI / 2, 1.3 * grain);
    Pen.draw(ctx, at, size, (pen) => drawMouse(pen, paint.colorOf(seat), pose));
    for (const nth of pose.asleep ? [0, 1] : []) {
      const share = (clock / 2000 + 0.2 + nth / 2) % 1;
      const place = { x: at.x + size * (0.3 + 0.35 * share), y: at.y - size * (0.25 + 0.45 * share) };
      const draw = () => paint.label(ctx, "z", place, size * (0.25 + 0.25 * share), paint.colors.text);
      faded(ctx, 1.5 * Math.sin(Math.PI * share), draw);
    }
  });
  drawBadge(ctx, seat, along(at, pose.angle, -BACK * size), 0.27 * size, paint);
}
