import { indexOf, markCircle, type Square, squareAt } from "../../../../shared/games/zombies/geometry.ts";
import { SIDES, STATS } from "../../../../shared/games/zombies/robots.ts";
import type { Event, Piece, Scene } from "../../../../shared/games/zombies/schemas.ts";
import type { Motion, Paint, Point } from "../renderer.ts";
import { colorOf, drawRobot, LOOKS, seatOf, VENOM_PURPLE, ZOMBIE_GREEN } from "./looks.ts";
import { boardOf } from "./sight.ts";
import { drawSquares } from "./terrain.ts";

type Placed = { robot: Piece; at: Point };

const FOG = [7, 10, 16, 215];
const RINGED: Partial<Record<Event["type"], true>> = {
  killed: true,
  disintegrated: true,
  penalised: true,
  activated: true,
};

export const middleOf = ({ x, y }: Square): Point => ({ x: x + 0.5, y: y + 0.5 });

export function drawRobots(ctx: CanvasRenderingContext2D, motion: Motion<Scene, Event>, paint: Paint): void {
  const { previous, next, eased } = motion;
  const isShown = drawFog(ctx, next, paint);
  const before = new Map(previous.robots.map((robot) => [robot.id, robot]));
  const placed = next.robots.filter(isShown).map((robot): Placed => {
    const { x, y } = before.get(robot.id) ?? robot;
    return { robot, at: middleOf({ x: x + (robot.x - x) * eased, y: y + (robot.y - y) * eased }) };
  });
  const isArchon = ({ robot }: Placed) => robot.type === "archon";

  for (const one of placed) drawInfection(ctx, one, paint);
  for (const one of placed) if (!isArchon(one)) drawBody(ctx, one, paint);
  for (const one of placed) if (isArchon(one)) drawBody(ctx, one, paint);
  for (const one of placed) drawHealth(ctx, one, paint);
  for (const one of placed) if (one.robot.aim >= 0) drawShot(ctx, one, motion, paint);
  for (const { type, robot } of motion.events) {
    if (!robot || !RINGED[type] || !isShown(robot)) continue;
    ctx.globalAlpha = 1 - 0.6 * motion.progress;
    ring(
      ctx,
      middleOf(robot),
      LOOKS[robot.type].size * (0.4 + 0.6 * motion.progress),
      colorOf(robot.team, paint),
      0.12,
    );
  }
}

/** Darkens what the chosen seat cannot see, and returns whether a square is in its sight. */
function drawFog(ctx: CanvasRenderingContext2D, scene: Scene, { fogSeat }: Paint): (square: Square) => boolean {
  if (fogSeat === null) return () => true;
  const board = boardOf(scene);
  const inSight = new Int32Array(board.width * board.height);
  for (const robot of scene.robots) {
    if (robot.team === SIDES[fogSeat]) markCircle(inSight, board, robot, STATS[robot.type].sight, 1);
  }
  drawSquares(ctx, board, (rgba) => {
    for (let index = 0; index < inSight.length; index++) if (!inSight[index]) rgba.set(FOG, 4 * index);
  });
  return (square) => inSight[indexOf(board, square)] === 1;
}

const opacityOf = ({ team }: Piece, paint: Paint) => (seatOf(team) < 0 ? 1 : paint.opacityOf(seatOf(team)));

function drawBody(ctx: CanvasRenderingContext2D, { robot, at }: Placed, paint: Paint): void {
  const isDormant = robot.condition === "unfinished" || robot.team === "neutral";
  ctx.globalAlpha = opacityOf(robot, paint) * (isDormant ? 0.6 : 1);
  drawRobot(ctx, robot.type, robot.team, at, paint);
  ctx.globalAlpha = 1;
  if (robot.type !== "archon" || seatOf(robot.team) < 0) return;
  paint.piece(ctx, seatOf(robot.team), at, 0.52);
  paint.name(seatOf(robot.team), at, LOOKS.archon.size);
}

function drawInfection(ctx: CanvasRenderingContext2D, { robot, at }: Placed, paint: Paint): void {
  if (robot.condition !== "bitten" && robot.condition !== "poisoned") return;
  ctx.globalAlpha = opacityOf(robot, paint);
  ring(ctx, at, LOOKS[robot.type].size / 2 + 0.14, robot.condition === "bitten" ? ZOMBIE_GREEN : VENOM_PURPLE, 0.16);
}

function drawHealth(ctx: CanvasRenderingContext2D, { robot, at }: Placed, paint: Paint): void {
  if (robot.health >= robot.maxHealth) return;
  const share = robot.health / robot.maxHealth;
  const width = 0.9 * LOOKS[robot.type].size;
  const height = Math.max(0.13, 1.5 / paint.pixels);
  const [left, top] = [at.x - width / 2, at.y + LOOKS[robot.type].size / 2];
  ctx.globalAlpha = opacityOf(robot, paint);
  ctx.fillStyle = paint.colors.wall;
  ctx.fillRect(left, top, width, height);
  ctx.fillStyle = share < 1 / 3 ? paint.colors.danger : paint.colors.text;
  ctx.fillRect(left, top, width * share, height);
}

/** A beam that reaches its square as the moves end. */
function drawShot(
  ctx: CanvasRenderingContext2D,
  { robot, at }: Placed,
  { next, eased }: Motion<Scene, Event>,
  paint: Paint,
): void {
  const target = middleOf(squareAt(boardOf(next), robot.aim));
  const reach = 0.5 + eased / 2;
  const tip = { x: at.x + (target.x - at.x) * reach, y: at.y + (target.y - at.y) * reach };
  const width = Math.max(robot.type === "turret" ? 0.2 : 0.08, 1 / paint.pixels);
  ctx.globalAlpha = 0.85 * opacityOf(robot, paint);
  ctx.strokeStyle = robot.type === "viper" ? VENOM_PURPLE : colorOf(robot.team, paint);
  ctx.lineWidth = width;
  ctx.beginPath();
  ctx.moveTo(at.x, at.y);
  ctx.lineTo(tip.x, tip.y);
  ctx.stroke();
  ctx.fillStyle = paint.colors.text;
  ctx.fillRect(tip.x - 1.5 * width, tip.y - 1.5 * width, 3 * width, 3 * width);
}

function ring(ctx: CanvasRenderingContext2D, { x, y }: Point, radius: number, color: string, width: number): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.stroke();
}
