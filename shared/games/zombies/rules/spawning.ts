import { DIRECTIONS } from "../geometry.ts";
import { WALKERS } from "../robots.ts";
import { hurt } from "./death.ts";
import type { Den } from "./dens.ts";
import type { Robot } from "./robot.ts";
import type { World } from "./world.ts";

const CROWDING_DAMAGE = 10;

export function releaseWave(world: World): void {
  const count = world.dens.release(world.round);
  if (count > 0) world.announce("wave", null, "zombie", count);
}

/** A den's turn. If its queue does not fit round it, it hurts those in the way and tries again. */
export function spawnZombies(world: World, robot: Robot): void {
  const den = world.dens.of(robot);
  spawn(world, den);
  if (den.queued === 0) return;
  for (const direction of DIRECTIONS) {
    const blocker = world.board.robotAt(world.board.beside(robot, direction));
    if (blocker && blocker.team !== "zombie") hurt(world, blocker, CROWDING_DAMAGE, robot);
  }
  spawn(world, den);
}

function spawn(world: World, den: Den): void {
  for (const direction of den.circle) {
    if (den.queued === 0) return;
    const square = world.board.beside(den.robot, direction);
    if (!world.board.isVacant(square)) continue;
    const type = WALKERS.findLast((type) => den.queue[type] > 0)!;
    den.queue[type]--;
    den.queued--;
    const zombie = world.create(type, "zombie", square);
    world.witness?.made("released", zombie);
  }
}
