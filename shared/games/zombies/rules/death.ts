import type { Event } from "../schemas.ts";
import { checkEndings } from "./endings.ts";
import type { Robot } from "./robot.ts";
import type { World } from "./world.ts";

export function hurt(world: World, robot: Robot, damage: number, attacker: Robot | null): void {
  robot.health -= damage;
  world.witness?.hurt(robot, damage, attacker);
  if (robot.health <= 0) die(world, robot, "killed", attacker);
}

export function die(world: World, robot: Robot, cause: Event["type"], killer: Robot | null = null): void {
  world.remove(robot);
  checkEndings(world, robot);
  world.announce(cause, robot, killer?.team);
  if (robot.zombieInfection > 0 || robot.viperInfection > 0) {
    world.create(robot.stats.risesAs!, "zombie", robot.square);
    world.announce("risen", robot);
  } else {
    const { board } = world;
    const remains = killer?.type === "turret" ? (1 / 3) * robot.maxHealth : robot.maxHealth;
    board.rubble.set(robot.square, board.rubbleAt(robot.square) + remains);
  }
  world.witness?.died(robot, cause, world.board.robotAt(robot.square));
}
