import { zombies } from "ringside";
import { best, type Square, span, sum, within } from "./squares.ts";

const { DIRECTIONS, STATS, distance, neighbour } = zombies;

type Robot = zombies.Robot;
type Controller = zombies.Controller<object>;

/** Damage a round. A viper's is mostly its poison. */
export function firepower({ type, damage }: Robot): number {
  if (STATS[type].range === 0) return 0;
  return type === "viper" ? 4 : damage / STATS[type].attackDelay;
}

/** By Lanchester's law, a force is as strong as its health times its firepower. */
export const strength = (robots: readonly Robot[]) =>
  sum(robots, (robot) => (firepower(robot) > 0 ? robot.health : 0)) * sum(robots, firepower);

/** The damage a round to expect on a square: all of a threat's within its range, and less the farther it must come. */
export function danger(square: Square, threats: readonly Robot[], caution: number): number {
  let total = 0;
  for (const threat of threats) {
    const { range, minRange } = STATS[threat.type];
    const away = distance(square, threat);
    if (away < minRange) continue;
    const gap = Math.sqrt(away) - Math.sqrt(range);
    total += firepower(threat) * (gap <= 0 ? 1 - 0.05 * gap : Math.max(0, 0.6 * (1 - gap / caution)));
  }
  return total;
}

/** Shoots at whatever takes the most firepower off the board for the least damage. */
export function shoot(robot: Controller, hostiles: readonly Robot[]): boolean {
  if (!robot.isWeaponReady()) return false;
  const target = best(hostiles, (hostile) => {
    if (hostile.health <= 0 || !robot.canAttack(hostile)) return Number.NEGATIVE_INFINITY;
    const worth = (firepower(hostile) + (hostile.type === "den" ? 0.01 : 0.3)) / hostile.health;
    // Poison does not add up, and zombies are immune to it.
    const isFresh = robot.type === "viper" && hostile.team !== "zombie";
    return isFresh ? worth + 20 - hostile.viperInfection : worth;
  });
  return target !== undefined && robot.attack(target);
}

/** Steps to the neighbouring square with the highest score, if that beats staying. */
export function reposition(robot: Controller, scoreOf: (square: Square) => number): boolean {
  const stay = scoreOf(robot);
  const direction = best(DIRECTIONS, (direction) => {
    if (!robot.canMove(direction)) return Number.NEGATIVE_INFINITY;
    const square = neighbour(robot, direction);
    const isSlow = !robot.stats.ignoresRubble && robot.senseRubble(square)! >= zombies.SLOWING_RUBBLE;
    const score = scoreOf(square) - (isSlow ? 0.6 : 0) - (direction.length === 2 ? 0.15 : 0.01);
    return score > stay ? score : Number.NEGATIVE_INFINITY;
  });
  return direction !== undefined && robot.move(direction);
}

/** Runs from threats, towards a refuge if there is one, and not into a corner. */
export function flee(robot: Controller, threats: readonly Robot[], refuge?: Square): boolean {
  const { width, height } = robot.setup;
  const near = within(100, robot, threats);
  const weight = Math.max(1, sum(near, firepower));
  return reposition(robot, (square) => {
    const margins = [square.x, square.y, width - 1 - square.x, height - 1 - square.y];
    const cramp = sum(margins, (margin) => Math.max(0, 4 - margin) ** 2);
    return (-12 * danger(square, near, 8)) / weight - 0.06 * cramp - (refuge ? 0.3 * span(square, refuge) : 0);
  });
}
