import { zombies } from "ringside";
import { best, NEVER, type Square, sum, within } from "./squares.ts";

const { DIRECTIONS, STATS, distance, neighbour } = zombies;

type Robot = zombies.Robot;
type Controller = zombies.Controller<object>;

/** Damage a round. A viper's is mostly its poison. */
export function firepower({ type, damage }: Robot): number {
  if (STATS[type].range === 0) return 0;
  return type === "viper" ? 4 : damage / STATS[type].attackDelay;
}

/** By Lanchester's law, a force is as strong as its health times its firepower. */
export const strength = (robots: readonly Robot[]) => sum(robots, ({ health }) => health) * sum(robots, firepower);

/**
 * The damage a round to expect on a square: all of a threat's within its range, and beyond that a part which fades
 * over `margin` squares.
 */
export function danger(square: Square, threats: readonly Robot[], margin = 2.5): number {
  let total = 0;
  for (const threat of threats) {
    const { range, minRange } = STATS[threat.type];
    const away = distance(square, threat);
    if (away < minRange) continue;
    const gap = Math.sqrt(away) - Math.sqrt(range);
    total += firepower(threat) * (gap <= 0 ? 1 - 0.05 * gap : Math.max(0, 0.6 * (1 - gap / margin)));
  }
  return total;
}

/** Shoots at whatever takes the most firepower off the board for the least damage. */
export function shoot(robot: Controller, hostiles: readonly Robot[]): boolean {
  if (!robot.isWeaponReady()) return false;
  const target = best(hostiles, (hostile) => {
    if (hostile.health <= 0 || !robot.canAttack(hostile)) return NEVER;
    const worth = (firepower(hostile) + (hostile.type === "den" ? 0.01 : 0.3)) / hostile.health;
    // Poison does not add up, so a viper spreads it round.
    const canPoison = robot.type === "viper" && hostile.team !== "zombie";
    return canPoison ? worth + 20 - hostile.viperInfection : worth;
  });
  return target !== undefined && robot.attack(target);
}

/** Steps to the neighbouring square with the highest score, if that beats staying. A slow step scores a little less. */
export function reposition(robot: Controller, scoreOf: (square: Square) => number): boolean {
  if (!robot.isCoreReady()) return false;
  const stay = scoreOf(robot);
  const direction = best(DIRECTIONS, (direction) => {
    if (!robot.canMove(direction)) return NEVER;
    const square = neighbour(robot, direction);
    const isSlow = !robot.stats.ignoresRubble && robot.senseRubble(square)! >= zombies.SLOWING_RUBBLE;
    const isDiagonal = distance(robot, square) === 2;
    const score = scoreOf(square) - (isSlow ? 0.4 : 0) - (isDiagonal ? 0.15 : 0.01);
    return score > stay ? score : NEVER;
  });
  return direction !== undefined && robot.move(direction);
}

/** Runs from threats, and not into a corner. `timeToRefuge` is in rounds. */
export function flee(robot: Controller, threats: readonly Robot[], timeToRefuge = (_: Square) => 0): boolean {
  const { width, height } = robot.setup;
  const near = within(100, robot, threats);
  const fear = 12 / Math.max(1, sum(near, firepower));
  return reposition(robot, (square) => {
    const edges = [square.x, square.y, width - 1 - square.x, height - 1 - square.y];
    const cramp = sum(edges, (edge) => Math.max(0, 4 - edge) ** 2);
    return -fear * danger(square, near, 8) - 0.06 * cramp - 0.25 * timeToRefuge(square);
  });
}
