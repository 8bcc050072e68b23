import { type RobotType, SIDES, type Team } from "../../../../shared/games/zombies/robots.ts";
import type { Paint, Point } from "../renderer.ts";

export const ZOMBIE_GREEN = "#7ED957";
export const VENOM_PURPLE = "#D98CFF";
const NEUTRAL_GREY = "#D5DAE3";

function star(points: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const radius = corner % 2 ? inner : 1;
    const angle = (Math.PI * corner) / points;
    return `${(radius * Math.sin(angle)).toFixed(3)} ${(-radius * Math.cos(angle)).toFixed(3)}`;
  });
  return `M${corners.join("L")}Z`;
}

const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

const eyes = (y: number) => disc(-0.32, y, 0.19) + disc(0.32, y, 0.19);

/** `outline` fills the square from -1 to 1, and `holes` are drawn dark upon it. `size` is in squares. */
export const LOOKS: Record<RobotType, { name: string; size: number; outline: string; holes?: string }> = {
  archon: { name: "archon", size: 1.6, outline: star(8, 0.68), holes: disc(0, 0, 0.52) },
  scout: { name: "scout", size: 1, outline: "M0 -1L1 .9L0 .4L-1 .9Z" },
  soldier: { name: "soldier", size: 0.86, outline: disc(0, 0, 1) },
  guard: { name: "guard", size: 0.96, outline: "M-.9 -.9H.9V.05Q.8 .7 0 1.05Q-.8 .7 -.9 .05Z" },
  viper: { name: "viper", size: 1.2, outline: star(4, 0.45) },
  turret: { name: "turret", size: 1.05, outline: "M-.9 -1H-.4V-.55H-.22V-1H.22V-.55H.4V-1H.9V.95H-.9Z" },
  ttm: { name: "ttm", size: 1.05, outline: `M-.6 -.6H.6L1 .4H-1Z${disc(-0.55, 0.6, 0.32)}${disc(0.55, 0.6, 0.32)}` },
  den: {
    name: "den",
    size: 1.8,
    outline: "M-1 .7Q-1 -.2 -.62 -.5L-.66 -.95L-.28 -.7L0 -1.05L.28 -.7L.66 -.95L.62 -.5Q1 -.2 1 .7Z",
    holes: "M-.42 .7V.2A.42 .42 0 0 1 .42 .2V.7Z",
  },
  standardzombie: {
    name: "zombie",
    size: 0.92,
    outline: "M-.85 1V-.15A.85 .85 0 0 1 .85 -.15V1L.42 .6L0 1L-.42 .6Z",
    holes: eyes(-0.15),
  },
  rangedzombie: { name: "ranged zombie", size: 1.05, outline: "M-1.05 -.85H1.05L0 1.05Z", holes: disc(0, -0.22, 0.3) },
  fastzombie: { name: "fast zombie", size: 1.1, outline: "M.55 -1.05L.25 -.25H.9L-.55 1.05L-.25 .25H-.9Z" },
  bigzombie: {
    name: "big zombie",
    size: 1.45,
    outline: "M-1 -1L-.4 -.6H.4L1 -1L.85 .3L.45 .55V.95H-.45V.55L-.85 .3Z",
    holes: eyes(-0.05),
  },
};

/** Seat 1's robots carry its triangle, so that the teams differ without colour too. */
const BADGE = "M0 -.4L.42 .32H-.42Z";
/** On a smaller robot, the badge would spoil its shape. */
const BADGE_PIXELS = 12;
const MARGIN = 1.3;

export const seatOf = (team: Team) => (SIDES as readonly Team[]).indexOf(team);

export function colorOf(team: Team, paint: Paint): string {
  if (team === "zombie") return ZOMBIE_GREEN;
  return team === "neutral" ? NEUTRAL_GREY : paint.colorOf(seatOf(team));
}

let sprites: Record<Team, Partial<Record<RobotType, HTMLCanvasElement>>>;
let spritePixels: number | undefined;

/** Hundreds of robots are drawn in each frame, so each kind is rendered once for a zoom and then copied. */
export function drawRobot(ctx: CanvasRenderingContext2D, type: RobotType, team: Team, at: Point, paint: Paint): void {
  if (spritePixels !== paint.pixels) sprites = { A: {}, B: {}, neutral: {}, zombie: {} };
  spritePixels = paint.pixels;
  sprites[team][type] ??= spriteOf(type, team, paint);
  const sprite = sprites[team][type];
  const { width } = sprite;
  // On whole pixels, a copy is both sharp and quick.
  const corner = (middle: number) => Math.round(middle * paint.pixels - width / 2) / paint.pixels;
  ctx.drawImage(sprite, corner(at.x), corner(at.y), width / paint.pixels, width / paint.pixels);
}

function spriteOf(type: RobotType, team: Team, paint: Paint): HTMLCanvasElement {
  const size = LOOKS[type].size * paint.pixels;
  const side = Math.max(1, Math.ceil(size * MARGIN));
  const sprite = Object.assign(document.createElement("canvas"), { width: side, height: side });
  traceRobot(sprite.getContext("2d")!, type, team, { x: side / 2, y: side / 2 }, size, paint);
  return sprite;
}

export function traceRobot(
  ctx: CanvasRenderingContext2D,
  type: RobotType,
  team: Team,
  at: Point,
  size: number,
  paint: Paint,
): void {
  const { outline, holes = team === "B" && size >= BADGE_PIXELS ? BADGE : "" } = LOOKS[type];
  const path = new Path2D(outline);
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.scale(size / 2, size / 2);
  Object.assign(ctx, {
    lineJoin: "round",
    lineWidth: 0.3,
    strokeStyle: paint.colors.page,
    fillStyle: colorOf(team, paint),
  });
  ctx.stroke(path);
  ctx.fill(path);
  ctx.fillStyle = paint.colors.page;
  ctx.fill(new Path2D(holes));
  ctx.restore();
}
