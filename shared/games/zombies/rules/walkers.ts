import { BLOCKING_RUBBLE, isReady } from "../formulas.ts";
import { DIRECTIONS, type Direction, distance, heading, neighbour, turn } from "../geometry.ts";
import { attack, clear, move } from "./actions.ts";
import type { Robot } from "./robot.ts";
import type { World } from "./world.ts";

export function walk(world: World, walker: Robot): void {
  const { board, walkStream } = world;
  const prey = choosePrey(world, walker);
  if (prey && distance(walker, prey) <= walker.stats.range) {
    if (isReady(walker.weaponDelay)) attack(world, walker, prey);
    return;
  }
  if (!isReady(walker.coreDelay) || world.isArmageddonDay) return;

  const ahead = prey ? heading(walker, prey) : DIRECTIONS[walkStream.below(8)]!;
  if (prey && tryMove(world, walker, ahead)) return;
  const aside = walkStream.coin() ? -1 : 1;
  if (tryMove(world, walker, turn(ahead, aside)) || tryMove(world, walker, turn(ahead, -aside))) return;

  const square = neighbour(walker, ahead);
  if (board.isVacant(square) && board.rubbleAt(square) >= BLOCKING_RUBBLE) clear(world, walker, ahead);
  else if (board.robotAt(square)?.team === "neutral" && isReady(walker.weaponDelay)) attack(world, walker, square);
}

function tryMove(world: World, walker: Robot, direction: Direction): boolean {
  return world.board.isOpen(neighbour(walker, direction), walker.stats) && move(world, walker, direction) === null;
}

/** One of the nearest robots of A and B. This is the rules' hottest loop, so it makes no list of them. */
function choosePrey({ commanded, preyStream }: World, { x, y }: Robot): Robot | undefined {
  let least = 2 ** 30;
  let first = 0;
  let count = 0;
  for (let i = 0; i < commanded.length; i++) {
    const robot = commanded[i]!;
    const away = (robot.x - x) * (robot.x - x) + (robot.y - y) * (robot.y - y);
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
    if (distance(robot, { x, y }) === least && passes-- === 0) return robot;
  }
}
