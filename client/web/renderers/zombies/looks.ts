import { type RobotType, SIDES, type Team } from "../../../../shared/games/zombies/robots.ts";
import type { Pen } from "../pen.ts";
import type { Paint } from "../renderer.ts";
import type { Figure } from "../stamps.ts";
import { drawToken, type Pose } from "./hulls.ts";
import { archon, guard, scout, soldier, ttm, turret, viper } from "./robots.ts";
import { bigzombie, den, fastzombie, rangedzombie, standardzombie } from "./undead.ts";

export const ZOMBIE_GREEN = "#7ED957";
const NEUTRAL_GREY = "#9AA3B5";

/** Below this many device pixels to a square, only the great are figures, and the rest are tokens. */
const FIGURE_PIXELS = 14;
/** Below this many, all are tokens. */
export const TOKEN_PIXELS = 6;

/** `size` is in squares. A `melee` type strikes where the others shoot. */
type Look = { name: string; size: number; draw(pen: Pen, pose: Pose): void; melee?: true };

export const LOOKS: Record<RobotType, Look> = {
  archon: { name: "archon", size: 1.7, draw: archon },
  scout: { name: "scout", size: 1.1, draw: scout },
  soldier: { name: "soldier", size: 1.1, draw: soldier },
  guard: { name: "guard", size: 1.12, draw: guard, melee: true },
  viper: { name: "viper", size: 1.2, draw: viper },
  turret: { name: "turret", size: 1.2, draw: turret },
  ttm: { name: "ttm", size: 1.1, draw: ttm },
  den: { name: "den", size: 1.9, draw: den },
  standardzombie: { name: "zombie", size: 1.12, draw: standardzombie, melee: true },
  rangedzombie: { name: "ranged zombie", size: 1.12, draw: rangedzombie },
  fastzombie: { name: "fast zombie", size: 1.12, draw: fastzombie, melee: true },
  bigzombie: { name: "big zombie", size: 1.6, draw: bigzombie, melee: true },
};

export type Kind = { type: RobotType; team: Team };
export type Stance = { step: number; strikes: boolean; facesLeft: boolean };

export const AT_EASE: Stance = { step: 0, strikes: false, facesLeft: false };

export const seatOf = (team: Team) => (SIDES as readonly Team[]).indexOf(team);

export const opacityOf = (team: Team, paint: Paint) => (seatOf(team) < 0 ? 1 : paint.opacityOf(seatOf(team)));

export function colorOf(team: Team, paint: Paint): string {
  if (team === "zombie") return ZOMBIE_GREEN;
  return team === "neutral" ? NEUTRAL_GREY : paint.colorOf(seatOf(team));
}

export const isGreat = (type: RobotType) => LOOKS[type].size > 1.5;

export const isToken = (type: RobotType, { pixels }: Paint) => pixels < (isGreat(type) ? TOKEN_PIXELS : FIGURE_PIXELS);

/** In squares. However far away the camera is, a piece keeps a few pixels, and a great one stands out. */
export function sizeOf(type: RobotType, paint: Paint): number {
  const [size, leastPixels] = isToken(type, paint) ? [0.95, isGreat(type) ? 9 : 4] : [1, isGreat(type) ? 24 : 0];
  return Math.max(size * LOOKS[type].size, leastPixels / paint.pixels);
}

export function figureOf({ type, team }: Kind, { step, strikes, facesLeft }: Stance, paint: Paint): Figure {
  const pose = { team, color: colorOf(team, paint), step, strikes };
  if (isToken(type, paint)) return { key: team + pose.color, draw: (pen) => drawToken(pen, pose) };
  return {
    key: `${type} ${team}${pose.color} ${step} ${strikes} ${facesLeft}`,
    draw: (pen) => pen.with({ flipX: facesLeft }, () => LOOKS[type].draw(pen, pose)),
  };
}
