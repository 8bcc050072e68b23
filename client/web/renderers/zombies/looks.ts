import { type RobotType, SIDES, TEAMS, type Team, TYPES } from "../../../../shared/games/zombies/robots.ts";
import type { Pen } from "../pen.ts";
import { Recent } from "../recent.ts";
import type { Paint } from "../renderer.ts";
import { Figure } from "../stamps.ts";
import { drawToken, type Pose } from "./hulls.ts";
import { archon, guard, scout, soldier, ttm, turret, viper } from "./robots.ts";
import { bigzombie, den, fastzombie, rangedzombie, standardzombie } from "./undead.ts";

export const ZOMBIE_GREEN = "#7ED957";
const NEUTRAL_GREY = "#9AA3B5";

/** Below this many device pixels to a square, only the great are figures, and the rest are tokens. */
const FIGURE_PIXELS = 14;
/** From this many, there is room for fine detail, and few enough squares in view to afford it. */
export const CLOSE_PIXELS = 26;
/** Below this many, all are tokens. */
export const TOKEN_PIXELS = 6;

/** `size` is in squares. A `melee` type strikes where the others shoot. */
type Look = { size: number; draw(pen: Pen, pose: Pose): void; melee?: true };

export const LOOKS: Record<RobotType, Look> = {
  archon: { size: 1.7, draw: archon },
  scout: { size: 1.1, draw: scout },
  soldier: { size: 1.1, draw: soldier },
  guard: { size: 1.12, draw: guard, melee: true },
  viper: { size: 1.2, draw: viper },
  turret: { size: 1.2, draw: turret },
  ttm: { size: 1.1, draw: ttm },
  den: { size: 1.9, draw: den },
  standardzombie: { size: 1.12, draw: standardzombie, melee: true },
  rangedzombie: { size: 1.12, draw: rangedzombie },
  fastzombie: { size: 1.12, draw: fastzombie, melee: true },
  bigzombie: { size: 1.6, draw: bigzombie, melee: true },
};

export type Kind = { type: RobotType; team: Team };
/** `keel` goes from 0 to 3 as it falls over. */
export type Stance = { step: number; strikes: boolean; facesLeft: boolean; keel: number };

export const AT_EASE: Stance = { step: 0, strikes: false, facesLeft: false, keel: 0 };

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

/** By colour, and then by a number that stands for all the rest. */
const figures = new Recent<string, Map<number, Figure>>(16);

export function figureOf({ type, team }: Kind, { step, strikes, facesLeft, keel }: Stance, paint: Paint): Figure {
  const color = colorOf(team, paint);
  const known = figures.get(color, () => new Map());
  const stance = ((keel * 3 + step + 1) * 2 + +strikes) * 2 + +facesLeft;
  const key =
    TEAMS.length * (isToken(type, paint) ? -1 : stance * TYPES.length + TYPES.indexOf(type)) + TEAMS.indexOf(team);
  if (!known.has(key)) {
    const pose = { team, color, step, strikes };
    const whole = (pen: Pen) => pen.with({ flipX: facesLeft, angle: -0.5 * keel }, () => LOOKS[type].draw(pen, pose));
    known.set(key, new Figure(isToken(type, paint) ? (pen) => drawToken(pen, pose) : whole));
  }
  return known.get(key)!;
}
