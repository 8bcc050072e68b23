// Deaths, risings and waves, which outlast their round.
import type { Event, Scene } from "../../../../shared/games/zombies/schemas.ts";
import { drawBits, drawDisc, drawRing, faded } from "../effects.ts";
import type { Past } from "../history.ts";
import { GOLD, star, WHITE } from "../pen.ts";
import { boundsOf, easeOut, isWithin, middleOf } from "../plane.ts";
import type { Paint } from "../renderer.ts";
import { Figure, type Stamp, stamping } from "../stamps.ts";
import { AT_EASE, colorOf, figureOf, isGreat, isToken, type Kind, opacityOf, sizeOf, ZOMBIE_GREEN } from "./looks.ts";
import { isDeath, isDen } from "./story.ts";

const DEATH_MS = 400;
/** For the death of an archon or a den, and for a wave. */
export const LONGEST_MS = 700;

const BLAST = new Figure((pen) => {
  pen.shape(star(9, 62, 36), "#FF9A5C");
  pen.fill(star(9, 44, 27), GOLD);
  pen.fill(star(9, 24, 16), WHITE);
});

const shareOf = ({ type }: Kind, ageMs: number) => ageMs / (isGreat(type) ? LONGEST_MS : DEATH_MS);

/** For reduced motion, where each of a battle's many deaths would be a flash one round long. */
export const greatOnly = (round: Past<Scene, Event>) => ({
  ...round,
  events: round.events.filter(({ robot }) => robot && isGreat(robot.type)),
});

/** The dead keel over and fade, beneath the living. */
export function drawFallen(ctx: CanvasRenderingContext2D, stamp: Stamp, rounds: Past<Scene, Event>[], paint: Paint) {
  for (const { events, ageMs } of rounds) {
    for (const { robot } of events.filter(isDeath)) {
      const share = shareOf(robot!, ageMs);
      if (share >= 1 || isToken(robot!.type, paint)) continue;
      const keel = robot!.type === "den" ? 0 : Math.ceil(3 * easeOut(share));
      const fallen = figureOf(robot!, { ...AT_EASE, keel }, paint);
      const opacity = 0.85 * (1 - share ** 2) * opacityOf(robot!.team, paint);
      faded(ctx, opacity, () => stamp(fallen, middleOf(robot!), sizeOf(robot!.type, paint), 0.5 * share ** 2));
    }
  }
}

export function drawEvents(ctx: CanvasRenderingContext2D, rounds: Past<Scene, Event>[], paint: Paint): void {
  const bounds = boundsOf(ctx, 5);
  for (const { next, events, ageMs } of rounds) {
    for (const event of events) {
      const { type, robot } = event;
      for (const den of type === "wave" ? next.robots.filter(isDen) : []) {
        drawRing(ctx, middleOf(den), 3, ZOMBIE_GREEN, ageMs / LONGEST_MS);
      }
      if (!robot || !isWithin(bounds, robot)) continue;
      faded(ctx, opacityOf(robot.team, paint), () => drawFate(ctx, event, shareOf(robot, ageMs), paint));
    }
  }
}

/** A robot blows up, a zombie bursts, and one that rises or wakes is ringed in its new colour. */
function drawFate(ctx: CanvasRenderingContext2D, event: Event, share: number, paint: Paint): void {
  if (share >= 1) return;
  const robot = event.robot!;
  const at = middleOf(robot);
  const size = sizeOf(robot.type, paint);
  const color = event.type === "risen" ? ZOMBIE_GREEN : colorOf(robot.team, paint);
  if (!isDeath(event)) {
    faded(ctx, 0.35 * (1 - share), () => drawDisc(ctx, at, 0.8 * size, color));
    return drawRing(ctx, at, 0.8 * size, color, 1 - easeOut(share));
  }
  const isWalker = robot.team === "zombie" && !isDen(robot);
  drawBits(ctx, at, 1.1 * size, color, share, isGreat(robot.type) ? 14 : 7);
  if (isWalker) return;
  drawRing(ctx, at, (isGreat(robot.type) ? 2.4 : 1.1) * size, color, share);
  if (share < 0.5) stamping(ctx, (stamp) => stamp(BLAST, at, 0.9 * size * (1 - 3.6 * share ** 2)));
}
