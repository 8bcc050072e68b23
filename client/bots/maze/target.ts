import { maze } from "ringside";

/** How many of the nearest grains are weighed. */
const CANDIDATES = 16;
/** Appeal falls with this power of the walk. Above 1, since rice that is passed by must be come back for. */
const NEARNESS = 1.6;
/** How far around a grain other rice counts, and how much less with each step. */
const REACH = 6;
const FADE = 0.8;
const FADE_BY_STEPS = Array.from({ length: REACH + 1 }, (_, steps) => FADE ** steps);
/** What a grain is worth, against 1 for a close race: when a rival gets there first, and when none is near. */
const WORTH_LOST = 0.3;
const WORTH_SAFE = 0.2;
/** The lead, in moves, over which a race turns safe. */
const SAFE_LEAD = 8;

type Grain = maze.Cell & { steps: number };

/** By a grain's place, the rice that lay around it when it was first weighed. Rice only ever goes. */
export type Surroundings = Record<string, Grain[]>;

/** The grain with the most worth around it for the walk. Rice that no rival is near will keep, so it waits. */
export function chooseTarget(view: maze.View, random: () => number, surroundings: Surroundings): maze.Cell {
  const mine = maze.distances(view.maze, view);
  const theirs = maze.distances(view.maze, view.others);
  const walkTo = ({ x, y }: maze.Cell) => mine[y]![x]!;

  const appeal = (target: maze.Cell) => {
    let sum = 0;
    const key = `${target.x} ${target.y}`;
    surroundings[key] ??= riceAround(view.maze, target);
    for (const { x, y, steps } of surroundings[key]) {
      if (view.maze[y]![x] === maze.RICE) sum += FADE_BY_STEPS[steps]! * worth(theirs[y]![x]! - walkTo(target) - steps);
    }
    // The speck of chance settles ties, which parts two planners that share a cell.
    return (sum + random() / 1000) / (walkTo(target) + 1) ** NEARNESS;
  };

  return maze
    .cellsOf(view.maze, maze.RICE)
    .sort((a, b) => walkTo(a) - walkTo(b))
    .slice(0, CANDIDATES)
    .map((cell) => ({ cell, appeal: appeal(cell) }))
    .reduce((best, other) => (other.appeal > best.appeal ? other : best)).cell;
}

const worth = (lead: number) => (lead < 0 ? WORTH_LOST : WORTH_SAFE + (1 - WORTH_SAFE) / (1 + lead / SAFE_LEAD) ** 2);

function riceAround(grid: maze.View["maze"], from: maze.Cell): Grain[] {
  const width = grid[0]!.length;
  const seen = new Set([from.y * width + from.x]);
  const reached = [{ x: from.x, y: from.y, steps: 0 }];
  for (const here of reached) {
    if (here.steps === REACH) break;
    for (const { x, y } of maze.exits(grid, here)) {
      if (seen.has(y * width + x)) continue;
      seen.add(y * width + x);
      reached.push({ x, y, steps: here.steps + 1 });
    }
  }
  return reached.filter(({ x, y }) => grid[y]![x] === maze.RICE);
}
