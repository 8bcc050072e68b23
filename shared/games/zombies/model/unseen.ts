import { distance, indexOf, type Square } from "../geometry.ts";
import { opponentOf } from "../robots.ts";
import type { Robot } from "../rules/robot.ts";
import type { World } from "../rules/world.ts";
import type { Setup } from "../schemas.ts";
import { SquareSet } from "../square-set.ts";

export function sightOf({ board }: World, robots: readonly Robot[]): SquareSet {
  const sight = new SquareSet(board);
  for (const { x, y, stats } of robots) sight.addSight(x, y, stats.sight);
  return sight;
}

/**
 * Adds the robots without which a match would end too soon: the enemy's archons that are not in sight, or in
 * Armageddon a den. Each needs a square that is out of sight.
 */
export function addUnseen(world: World, setup: Setup): void {
  const enemy = opponentOf(setup.team);
  let missing = setup.armageddon ? 1 : setup.archons[enemy].length - world.teams[enemy].archons;
  if (missing <= 0) return;
  for (const square of hideouts(world, setup)) {
    if (!world.board.isVacant(square)) continue;
    if (setup.armageddon) world.create("den", "zombie", square);
    else world.create("archon", enemy, square);
    if (--missing === 0) return;
  }
}

/** The squares out of sight: where the enemy started, then the corners, then all. */
function* hideouts(world: World, setup: Setup): Generator<number> {
  const { team, width, height, archons } = setup;
  const own = world.robotsOf(team);
  const sight = sightOf(world, own);

  const corners = [0, width - 1].flatMap((x) => [0, height - 1].map((y) => ({ x, y })));
  const awayOf = (square: Square) => Math.min(...own.map((robot) => distance(robot, square)), 2 ** 30);
  for (const squares of [archons[opponentOf(team)], corners]) {
    const furthestFirst = squares
      .map((square) => ({ ...square, away: awayOf(square) }))
      .sort((a, b) => b.away - a.away);
    yield* furthestFirst.map((square) => indexOf(setup, square)).filter((square) => !sight.has(square));
  }
  for (let square = 0; square < width * height; square++) if (!sight.has(square)) yield square;
}
