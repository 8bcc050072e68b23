import { maze } from "ringside";
import { hasRice, Lookahead, type Route } from "./lookahead.ts";

/** Tries each grain that it could go for next in `context.model()`, and walks to the one that turns out best. */
export default {
  act(view, { seat, memory, random, model }) {
    if (hasRice(view.maze, view)) return "EAT";
    const { route, at } = memory;
    // A turn that came too late has left the mouse a step behind.
    const isOnRoute = route && at?.x === view.x && at.y === view.y && hasRice(view.maze, route.target);
    memory.route = isOnRoute ? route : new Lookahead(model(), seat, random).bestRoute();
    const move = memory.route.moves.shift()!;
    memory.at = maze.exits(view.maze, view).find((exit) => exit.move === move)!;
    return move;
  },
} satisfies maze.Bot<{ route: Route; at: maze.Cell }>;
