// What robots do. Whoever calls an action has checked that the core or weapon it needs is ready.
import * as formulas from "../formulas.ts";
import { neighbour } from "../geometry.ts";
import { type RobotType, STATS, type Stats } from "../robots.ts";
import { OFF_MAP, type Way } from "./board.ts";
import { die, hurt } from "./death.ts";
import type { Robot } from "./robot.ts";
import type { Message } from "./signals.ts";
import type { World } from "./world.ts";

const VIPER_INFECTION_TURNS = 20;
const ZOMBIE_INFECTION_TURNS = 10;
const DEN_REWARD = 200;

/** Why an action changed nothing, or `null` where it was done. It tells nothing that the robot cannot see. */
export type SkipReason = string | null;

export function move(world: World, robot: Robot, way: Way): SkipReason {
  if (robot.stats.moveDelay === 0) return robot.type === "den" ? "no den can" : "it must be packed first";
  const square = world.board.beside(robot, way);
  if (!world.board.isOpen(square, robot.stats)) return obstacleTo(world, robot, way);
  formulas.payForMove(robot, robot.stats, way, world.board.rubbleAt(square));
  world.relocate(robot, square);
  world.witness?.moved(robot);
  return null;
}

export function attack(world: World, robot: Robot, x: number, y: number): SkipReason {
  if (robot.stats.range === 0) return "it has no weapon";
  if (!formulas.isInRange(robot.stats, robot.distanceTo(x, y))) return "the square is not within its range";
  formulas.payForAttack(robot, robot.stats);
  robot.aim = world.board.indexAt(x, y);
  const victim = world.board.robotAt(robot.aim);
  if (!victim) return null;
  if (!victim.isWalker && victim.type !== "den") {
    if (robot.type === "viper") victim.viperInfection = VIPER_INFECTION_TURNS;
    if (robot.isWalker) victim.zombieInfection = ZOMBIE_INFECTION_TURNS;
  }
  hurt(world, victim, formulas.damageOf(robot, victim), robot);
  if (victim.type === "den" && !victim.isAlive) world.teams[robot.team].parts += DEN_REWARD;
  return null;
}

export function clear({ board, witness }: World, robot: Robot, way: Way): SkipReason {
  if (!formulas.canClear(robot.type)) return robot.type === "den" ? "no den can" : "turrets and ttms cannot";
  const square = board.beside(robot, way);
  if (square === OFF_MAP) return "the square is off the map";
  const rubble = board.rubbleAt(square);
  if (rubble === 0) return null;
  board.rubble.set(square, formulas.cleared(rubble));
  witness?.cleared(square);
  formulas.payForClear(robot, robot.stats);
  return null;
}

export function build(world: World, archon: Robot, way: Way, type: RobotType): SkipReason {
  const stats = STATS[type];
  const team = world.teams[archon.team];
  const square = world.board.beside(archon, way);
  if (archon.type !== "archon") return "only an archon can";
  if (stats.buildTime === 0) return `no ${type} can be built`;
  if (team.parts < stats.cost) return `a ${type} costs ${stats.cost} parts, and the team has ${Math.floor(team.parts)}`;
  if (!world.board.isOpen(square, stats)) return obstacleTo(world, archon, way);
  team.parts -= stats.cost;
  const built = world.create(type, archon.team, square);
  built.buildTurnsLeft = stats.buildTime;
  world.witness?.made("began", built);
  formulas.payForBuild(archon, stats);
  return null;
}

export function activate(world: World, archon: Robot, x: number, y: number): SkipReason {
  if (archon.type !== "archon") return "only an archon can";
  if (archon.distanceTo(x, y) > formulas.ACTIVATE_RANGE) return "the square is not next to it";
  const neutral = world.board.robotAt(world.board.indexAt(x, y));
  if (neutral?.team !== "neutral") return "the square holds no neutral robot";
  world.remove(neutral);
  const recruit = world.create(neutral.type, archon.team, neutral.square);
  world.announce("activated", recruit);
  world.witness?.made("activated", recruit);
  formulas.payForActivate(archon);
  return null;
}

export function repair({ board }: World, archon: Robot, x: number, y: number): SkipReason {
  if (archon.type !== "archon") return "only an archon can";
  if (archon.repairs > 0) return "it has repaired once in this turn";
  if (archon.distanceTo(x, y) > formulas.REPAIR_RANGE) return "the square is not within its range";
  const patient = board.robotAt(board.indexAt(x, y));
  if (patient?.team !== archon.team) return "the square holds no robot of its team";
  if (patient.type === "archon") return "archons cannot be repaired";
  patient.health = Math.min(patient.maxHealth, patient.health + 1);
  archon.repairs++;
  return null;
}

/** Packs a turret or unpacks a ttm. */
export function transform(robot: Robot, from: RobotType, to: RobotType): SkipReason {
  if (robot.type !== from) return `only a ${from} can`;
  robot.type = to;
  robot.stats = STATS[to];
  formulas.payForPacking(robot);
  return null;
}

export function signal(world: World, robot: Robot, radius: number, message: Message | null): SkipReason {
  const { MESSAGES_A_TURN, PLAIN_SIGNALS_A_TURN } = formulas;
  if (radius < 0) return "the radius is below 0";
  if (message) {
    if (!formulas.canSendMessages(robot.type)) return "only archons and scouts send messages";
    if (robot.messages === MESSAGES_A_TURN) return `it has sent ${MESSAGES_A_TURN} messages in this turn`;
    robot.messages++;
  } else {
    if (robot.plainSignals === PLAIN_SIGNALS_A_TURN)
      return `it has sent ${PLAIN_SIGNALS_A_TURN} plain signals in this turn`;
    robot.plainSignals++;
  }
  formulas.payForSignal(robot, robot.stats, radius);
  const { id, team, x, y } = robot;
  world.signals.push({ number: world.signalsSent++, id, team, x, y, radius, message });
  return null;
}

export function disintegrate(robot: Robot): SkipReason {
  robot.doom = "disintegrated";
  return null;
}

export function resign(world: World, { team }: Robot): SkipReason {
  world.announce("resigned", null, team);
  for (const robot of world.commanded.filter((robot) => robot.team === team)) die(world, robot, "killed");
  return null;
}

/** Of a list of ways, the first that is open, or else the first. */
export function firstOpen({ board }: World, robot: Robot, ways: Way | readonly Way[], stats: Stats): Way {
  if (typeof ways === "string") return ways;
  return ways.find((way) => board.isOpen(board.beside(robot, way), stats)) ?? ways[0] ?? "HERE";
}

function obstacleTo({ board }: World, robot: Robot, way: Way): string {
  const square = board.beside(robot, way);
  const { x, y } = neighbour(robot, way);
  const place = `(${x}, ${y})`;
  if (square === OFF_MAP) return `${place} is off the map`;
  return board.robotAt(square) ? `${place} is taken` : `${place} has too much rubble`;
}
