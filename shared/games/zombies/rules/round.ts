import { fallen } from "../formulas.ts";
import { DAY, DAYLIGHT } from "../outbreak.ts";
import { die, hurt } from "./death.ts";
import { breakTie } from "./endings.ts";
import type { Robot } from "./robot.ts";
import { releaseWave, spawnZombies } from "./spawning.ts";
import { walk } from "./walkers.ts";
import type { World } from "./world.ts";

const VIPER_DAMAGE = 2;
const DAYLIGHT_DAMAGE = 0.2;
const NIGHT_HEALING = 0.05;

/** Makes a robot of A or B act. */
export type Commander = { command(robot: Robot): void };

export function playRound(world: World, commander: Commander): void {
  world.events = [];
  world.signals = [];
  announceTimeOfDay(world);
  releaseWave(world);

  // Robots created in this round join the list behind these.
  const { robots } = world;
  for (let i = 0, count = robots.length; i < count; i++) {
    if (robots[i]!.isAlive) takeTurn(world, robots[i]!, commander);
  }
  world.present = robots;
  const { A, B, neutral, zombie } = world.teams;
  if (robots.length > A.robots + B.robots + neutral.robots + zombie.robots)
    world.robots = robots.filter(({ isAlive }) => isAlive);

  for (const team of [A, B]) team.parts += Math.max(0, 2 - 0.01 * team.robots);
  if (world.round === world.map.rounds - 1) world.ending ??= breakTie(world);
  world.round++;
}

function takeTurn(world: World, robot: Robot, commander: Commander): void {
  robot.coreDelay = fallen(robot.coreDelay);
  robot.weaponDelay = fallen(robot.weaponDelay);
  robot.repairs = robot.plainSignals = robot.messages = 0;
  robot.aim = -1;

  if (robot.team === "zombie") (robot.type === "den" ? spawnZombies : walk)(world, robot);
  else if (robot.team !== "neutral") commander.command(robot);
  world.witness?.acted(robot);
  if (robot.buildTurnsLeft > 0) robot.buildTurnsLeft--;

  if (robot.isAlive && robot.viperInfection > 0) {
    hurt(world, robot, VIPER_DAMAGE, null);
    robot.viperInfection--;
  }
  if (robot.zombieInfection > 0) robot.zombieInfection--;
  if (world.map.armageddon && robot.isAlive && robot.isWalker) {
    if (world.isNight) robot.health = Math.min(robot.maxHealth, robot.health + NIGHT_HEALING);
    else hurt(world, robot, DAYLIGHT_DAMAGE, null);
  }
  if (robot.isAlive && robot.doom) die(world, robot, robot.doom);
}

function announceTimeOfDay(world: World): void {
  if (!world.map.armageddon || world.round === 0) return;
  if (world.round % DAY === DAYLIGHT) world.announce("nightfall", null);
  if (world.round % DAY === 0) world.announce("daybreak", null);
}
