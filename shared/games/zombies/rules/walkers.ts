import { BLOCKING_RUBBLE, isReady } from "../formulas.ts";
import { DIRECTIONS, type Direction, heading, turn } from "../geometry.ts";
import { isSide } from "../robots.ts";
import { attack, clear, move } from "./actions.ts";
import type { Robot } from "./robot.ts";
import type { World } from "./world.ts";

export function walk(world: World, walker: Robot): void {
  const { board, walkStream } = world;
  if (canIgnorePrey(world, walker)) return;
  const prey = choosePrey(world, walker);
  if (prey && walker.distanceTo(prey.x, prey.y) <= walker.stats.range) {
    if (isReady(walker.weaponDelay)) attack(world, walker, prey.x, prey.y);
    return;
  }
  if (!isReady(walker.coreDelay) || world.isArmageddonDay) return;

  if (prey) world.witness?.hunts(prey);
  const ahead = prey ? heading(walker, prey) : DIRECTIONS[walkStream.below(8)]!;
  if (prey && tryMove(world, walker, ahead)) return;
  const aside = walkStream.coin() ? -1 : 1;
  if (tryMove(world, walker, turn(ahead, aside)) || tryMove(world, walker, turn(ahead, -aside))) return;

  const square = board.beside(walker, ahead);
  const blocker = board.robotAt(square);
  if (board.isVacant(square) && board.rubbleAt(square) >= BLOCKING_RUBBLE) clear(world, walker, ahead);
  else if (blocker?.team === "neutral" && isReady(walker.weaponDelay)) attack(world, walker, blocker.x, blocker.y);
}

function tryMove(world: World, walker: Robot, direction: Direction): boolean {
  const square = world.board.beside(walker, direction);
  return world.board.isOpen(square, walker.stats) && move(world, walker, direction) === null;
}

/** A short cut for most turns: a walker that can neither move nor attack needs no prey, but still uses up its draw. */
function canIgnorePrey(world: World, walker: Robot): boolean {
  const { commanded, preyStream } = world;
  if (isReady(walker.coreDelay) || (isReady(walker.weaponDelay) && hasPreyInRange(world, walker))) return false;
  return commanded.length === 0 || preyStream.skipBelow(commanded.length);
}

function hasPreyInRange({ board }: World, { x, y, stats: { range } }: Robot): boolean {
  const reach = Math.floor(Math.sqrt(range));
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++) {
      const robot = board.robotAt(board.indexAt(column, row));
      if (robot !== null && isSide(robot.team) && robot.distanceTo(x, y) <= range) return true;
    }
  }
  return false;
}

/** One of the nearest robots of A and B. This is the rules' hottest loop, so it makes no list of them. */
function choosePrey({ commanded, preyStream }: World, { x, y }: Robot): Robot | undefined {
  let least = 2 ** 30;
  let first = 0;
  let count = 0;
  for (let i = 0; i < commanded.length; i++) {
    const away = commanded[i]!.distanceTo(x, y);
    if (away > least) continue;
    if (away < least) {
      least = away;
      first = i;
      count = 0;
    }
    count++;
  }
  if (count === 0) return undefined;
  for (let i = first, passes = preyStream.below(count); ; i++) {
    const robot = commanded[i]!;
    if (robot.distanceTo(x, y) === least && passes-- === 0) return robot;
  }
}
