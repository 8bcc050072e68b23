import type { Event, Scene } from "../../../../shared/games/zombies/schemas.ts";
import { drawBadge, faded } from "../effects.ts";
import { clockOf, lastRounds, roundMsOf } from "../history.ts";
import { INK, oval } from "../pen.ts";
import { boundsOf, isWithin, sway } from "../plane.ts";
import type { Motion, Paint } from "../renderer.ts";
import { drawSquares, pixelOf } from "../squares.ts";
import { Figure, type Stamp, stamping } from "../stamps.ts";
import { type Actor, actorsOf } from "./actors.ts";
import { drawAttacks } from "./attacks.ts";
import { drawEvents, drawFallen, greatOnly, LONGEST_MS } from "./events.ts";
import { colorOf, figureOf, isGreat, isToken, opacityOf, seatOf, sizeOf, TOKEN_PIXELS, ZOMBIE_GREEN } from "./looks.ts";
import { CHEST, VENOM } from "./robots.ts";
import { sightOf, witness } from "./sight.ts";
import { isLeader } from "./story.ts";

/** Nothing shows through it, since rubble and parts tell where others have been. */
const FOG = pixelOf("#06080D");
/** A turret off the canvas can shoot this far into it. */
const LONGEST_SHOT = 7;

const infection = (color: string): Figure =>
  new Figure((pen) => {
    pen.fill(oval(0, 0, 56), `${color}38`);
    pen.line(oval(0, 0, 56), color, 6);
    pen.shape(oval(-42, -44, 10) + oval(46, -38, 7) + oval(30, -58, 5), color);
  });

export const INFECTIONS = { bitten: infection(ZOMBIE_GREEN), poisoned: infection(VENOM) };

/** All that changes from round to round, from the bottom up. */
export function drawAction(ctx: CanvasRenderingContext2D, motion: Motion<Scene, Event>, paint: Paint): void {
  const count = Math.ceil(LONGEST_MS / roundMsOf(motion));
  const rounds = lastRounds(motion, count).map((round) => ({ ...round, ...witness(round, paint.fogSeat) }));
  const bounds = boundsOf(ctx, LONGEST_SHOT);
  const robots = rounds[0]!.next.robots.filter((robot) => isWithin(bounds, robot) || isLeader(robot));
  // Each stands before those above it.
  const actors = actorsOf(robots, rounds, motion).sort((a, b) => a.at.y - b.at.y);
  const clock = clockOf(motion);

  if (paint.fogSeat !== null) {
    const { squares } = sightOf(motion.next, paint.fogSeat);
    const width = motion.next.rubble[0]!.length;
    drawSquares(ctx, motion.next.rubble, (x, y) => (squares[y * width + x] ? 0 : FOG));
  }
  stamping(ctx, (stamp) => {
    if (!motion.still) drawFallen(ctx, stamp, rounds, paint);
    for (const actor of actors) if (!isLeader(actor.robot)) drawBody(ctx, stamp, actor, clock, paint);
  });
  for (const actor of actors) if (isLeader(actor.robot)) drawLeader(ctx, actor, clock, paint);
  if (paint.pixels >= TOKEN_PIXELS) {
    drawAttacks(ctx, actors, motion, paint);
    for (const actor of actors) drawHealth(ctx, actor, paint);
  }
  drawEvents(ctx, motion.still ? [greatOnly(rounds[0]!)] : rounds, paint);
}

/** An archon stands before all the rest, with its seat's badge and name. */
function drawLeader(ctx: CanvasRenderingContext2D, actor: Actor, clock: number, paint: Paint): void {
  const { robot, at } = actor;
  const [seat, size] = [seatOf(robot.team), sizeOf("archon", paint)];
  stamping(ctx, (stamp) => drawBody(ctx, stamp, actor, clock, paint));
  if (!isToken("archon", paint)) drawBadge(ctx, seat, { x: at.x, y: at.y + CHEST * size }, 0.22 * size, paint);
  paint.name(seat, at, 1.25 * size);
}

function drawBody(ctx: CanvasRenderingContext2D, stamp: Stamp, actor: Actor, clock: number, paint: Paint): void {
  const { robot, at, sunk } = actor;
  const { type, team, condition } = robot;
  const size = sizeOf(type, paint);
  const hover = type === "scout" && !isToken(type, paint) ? 0.05 * sway(clock, 900, robot.id) : 0;
  faded(ctx, opacityOf(team, paint) * (condition === "unfinished" ? 0.45 : 1), () => {
    const isInfected = condition === "bitten" || condition === "poisoned";
    if (isInfected && paint.pixels >= TOKEN_PIXELS) stamp(INFECTIONS[condition], at, size);
    stamp(figureOf(robot, actor, paint), { x: at.x, y: at.y + hover }, size, sunk);
  });
}

/** A token is too small to carry a bar. */
function drawHealth(ctx: CanvasRenderingContext2D, { robot, at }: Actor, paint: Paint): void {
  if (robot.health >= robot.maxHealth || isToken(robot.type, paint)) return;
  const share = robot.health / robot.maxHealth;
  const size = sizeOf(robot.type, paint);
  const [width, height] = [
    isGreat(robot.type) ? 0.55 * size : 0.7,
    Math.max(isGreat(robot.type) ? 0.13 : 0.08, 2 / paint.pixels),
  ];
  const [left, top, edge] = [at.x - width / 2, at.y + 0.56 * size - height / 2, 1 / paint.pixels];
  faded(ctx, opacityOf(robot.team, paint), () => {
    ctx.fillStyle = INK;
    ctx.fillRect(left - edge, top - edge, width + 2 * edge, height + 2 * edge);
    ctx.fillStyle = paint.colors.wall;
    ctx.fillRect(left, top, width, height);
    ctx.fillStyle = share < 1 / 3 ? paint.colors.danger : colorOf(robot.team, paint);
    ctx.fillRect(left, top, width * share, height);
  });
}
