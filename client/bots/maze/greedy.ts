import { maze } from "ringside";

/** Takes a shortest path to the nearest rice. */
export default {
  act(view, { random }) {
    // Chance settles ties, or two of these that met would walk together for the rest of the match.
    const moves = maze.path(view.maze, view, ({ x, y }) => view.maze[y]![x] === maze.RICE, { random });
    return moves?.[0] ?? "EAT";
  },
} satisfies maze.Bot;
