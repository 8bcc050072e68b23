import { maze } from "ringside";
import { chooseTarget, type Surroundings } from "./target.ts";

/** `at` is where the mouse should be when it takes the next of `moves`. */
type Plan = { target: maze.Cell; at: maze.Cell; moves: maze.Move[] };

/** Chooses a target, plans a path to it, and walks the path, eating what lies on the way. */
export default {
  act(view, { memory, random }) {
    const hasRice = ({ x, y }: maze.Cell) => view.maze[y]![x] === maze.RICE;
    if (hasRice(view)) return "EAT";

    memory.surroundings ??= {};
    let { plan } = memory;
    // A target is kept until it is gone. Choosing afresh each round would dither between two good ones.
    if (!plan || !hasRice(plan.target)) plan = planPath(view, chooseTarget(view, random, memory.surroundings));
    // A turn that came too late has left the mouse a step behind its plan.
    else if (plan.at.x !== view.x || plan.at.y !== view.y) plan = planPath(view, plan.target);
    memory.plan = plan;
    return walk(view, plan);
  },
} satisfies maze.Bot<{ plan: Plan; surroundings: Surroundings }>;

function planPath({ maze: grid, x, y }: maze.View, target: maze.Cell): Plan {
  return { target, at: { x, y }, moves: maze.path(grid, { x, y }, target)! };
}

function walk(view: maze.View, plan: Plan): maze.Move {
  const move = plan.moves.shift()!;
  plan.at = maze.exits(view.maze, view).find((exit) => exit.move === move)!;
  return move;
}
