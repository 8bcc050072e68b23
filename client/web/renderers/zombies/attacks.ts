import type { Event, Scene } from "../../../../shared/games/zombies/schemas.ts";
import { drawLine, faded } from "../effects.ts";
import { roundMsOf } from "../history.ts";
import { GOLD, star, WHITE } from "../pen.ts";
import { along, angleTo, between, clamp, scatter } from "../plane.ts";
import type { Motion, Paint, Point } from "../renderer.ts";
import { Figure, stamping } from "../stamps.ts";
import type { Actor } from "./actors.ts";
import { CLOSE_PIXELS, colorOf, isToken, LOOKS, opacityOf } from "./looks.ts";
import { VENOM } from "./robots.ts";

/** Longer than the wait between two attacks, so that steady fire is a steady picture. */
const FADE_MS = 160;

const SPARK = new Figure((pen) => {
  pen.fill(star(6, 60, 24), GOLD);
  pen.fill(star(6, 32, 16), WHITE);
});

const CLAWS = new Figure((pen) =>
  pen.shape(
    "M-8 -48Q-16 -6 -48 22Q-34 -18 -8 -48ZM26 -44Q10 10 -30 46Q-8 -6 26 -44ZM48 -18Q36 22 6 48Q22 10 48 -18Z",
    WHITE,
  ),
);

/** A shot is a beam that reaches its square as its round ends, and then draws in. A blow leaves only its mark. */
export function drawAttacks(
  ctx: CanvasRenderingContext2D,
  actors: Actor[],
  motion: Motion<Scene, Event>,
  paint: Paint,
) {
  const roundMs = roundMsOf(motion);
  const isClose = paint.pixels >= CLOSE_PIXELS;
  const marks: { figure: Figure; at: Point; size: number; opacity: number }[] = [];
  for (const { robot, at, attack } of actors) {
    if (!attack) continue;
    const { id, type, team } = robot;
    const { target } = attack;
    // Under reduced motion a beam stands while its robot fights, or it would blink with every other round.
    const ageMs = motion.still ? roundMs : attack.ageMs;
    const spent = clamp((ageMs - roundMs) / FADE_MS);
    const opacity = opacityOf(team, paint) * (1 - spent ** 2);
    const angle = angleTo(at, target);
    // Each attacker has its own spot on the target's near side.
    const end = along(target, angle + Math.PI + 1.6 * (scatter(id, 1) - 0.5), 0.25);
    const isHeavy = type === "turret" || type === "bigzombie";
    const hasMarks = !motion.still && !isToken(type, paint);
    if (hasMarks)
      marks.push({
        figure: LOOKS[type].melee && team === "zombie" ? CLAWS : SPARK,
        at: end,
        size: isHeavy ? 0.7 : 0.42,
        opacity,
      });
    if (LOOKS[type].melee && hasMarks) continue;

    const muzzle = along(at, angle, 0.5);
    const beam = [between(muzzle, end, spent), between(muzzle, end, 0.5 + 0.5 * clamp(ageMs / roundMs))];
    // A line of one pixel is much quicker to draw than any wider.
    const width = isHeavy ? 0.17 : isClose ? 0.07 : 0.99 / paint.pixels;
    faded(ctx, 0.9 * opacity, () => drawLine(ctx, beam, type === "viper" ? VENOM : colorOf(team, paint), width));
    if (hasMarks && isClose && team !== "zombie")
      marks.push({ figure: SPARK, at: muzzle, size: isHeavy ? 0.5 : 0.26, opacity: opacity * (1 - spent) });
  }
  stamping(ctx, (stamp) => {
    for (const { figure, at, size, opacity } of marks) faded(ctx, opacity, () => stamp(figure, at, size));
  });
}
