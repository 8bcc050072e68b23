// The figures and formulas of the actions. The SDK's controller uses them too, to foresee what its orders will do.
// Each formula keeps the order of the original's, since the last bit decides whether a delay is below 1.
import { type Direction, STEPS } from "./geometry.ts";
import { isUndead, type RobotType, type Stats } from "./robots.ts";

/** From this much rubble, a move onto a square takes twice as long. */
export const SLOWING_RUBBLE = 50;
/** From this much rubble, only types that ignore it can enter a square. */
export const BLOCKING_RUBBLE = 100;
export const ACTIVATE_RANGE = 2;
/** The squared distance within which an archon can repair. */
export const REPAIR_RANGE = 24;
export const PLAIN_SIGNALS_A_TURN = 5;
export const MESSAGES_A_TURN = 20;
export const INBOX_LIMIT = 1000;

type Delays = { coreDelay: number; weaponDelay: number };
type Fighter = { type: RobotType; damage: number };

export const isReady = (delay: number) => delay < 1;

/** A delay after the start of its robot's turn: 1 less, but not below 0. It is exact, and has no branch to guess. */
export const fallen = (delay: number) => (delay - 1 + Math.abs(delay - 1)) / 2;

export const canCross = (stats: Stats, rubble: number) => rubble < BLOCKING_RUBBLE || stats.ignoresRubble;

export const canClear = (type: RobotType) => type !== "turret" && type !== "ttm" && type !== "den";

export const canSendMessages = (type: RobotType) => type === "archon" || type === "scout";

export const isInRange = ({ minRange, range }: Stats, distance: number) =>
  range > 0 && distance >= minRange && distance <= range;

export const cleared = (rubble: number) => Math.max(0, rubble * 0.95 - 10);

export function damageOf(attacker: Fighter, victim: Fighter): number {
  const damage = attacker.type === "guard" && isUndead(victim.type) ? attacker.damage * 2 : attacker.damage;
  return victim.type === "guard" && damage > 10 ? damage - 4 : damage;
}

export function payForMove(robot: Delays, stats: Stats, direction: Direction | "HERE", rubble: number): void {
  const diagonal = STEPS[direction].number % 2 === 1 ? 1.4 : 1;
  const slow = rubble >= SLOWING_RUBBLE && !stats.ignoresRubble ? 2 : 1;
  robot.coreDelay += stats.moveDelay * diagonal * slow;
  robot.weaponDelay = Math.max(robot.weaponDelay, stats.cooldown * slow);
}

export function payForAttack(robot: Delays, { attackDelay, cooldown }: Stats): void {
  robot.weaponDelay += attackDelay;
  robot.coreDelay = Math.max(robot.coreDelay, cooldown);
}

export function payForClear(robot: Delays, { moveDelay, cooldown }: Stats): void {
  robot.coreDelay += moveDelay;
  robot.weaponDelay = Math.max(robot.weaponDelay, cooldown);
}

export function payForBuild(archon: Delays, { buildTime }: Stats): void {
  archon.coreDelay += buildTime;
  archon.weaponDelay = Math.max(archon.weaponDelay, buildTime);
}

export function payForActivate(archon: Delays): void {
  archon.coreDelay += 2;
}

export function payForPacking(robot: Delays): void {
  robot.coreDelay += 10;
  robot.weaponDelay += 10;
}

export function payForSignal(robot: Delays, { sight }: Stats, radius: number): void {
  const delay = 0.05 + 0.03 * Math.max(0, radius / sight - 2);
  robot.coreDelay += delay;
  robot.weaponDelay += delay;
}
