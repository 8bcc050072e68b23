import { maze } from "ringside";

/** Takes a shortest path to the nearest rice. */
export default {
  act(view, { random }) {
    const far = maze.distances(view.maze, maze.cellsOf(view.maze, maze.RICE));
    const here = far[view.y]![view.x]!;
    if (here === 0) return "EAT";
    // Chance settles ties, or two of these that met would walk together for the rest of the match.
    const nearer = maze.exits(view.maze, view).filter(({ x, y }) => far[y]![x]! < here);
    return nearer[Math.floor(random() * nearer.length)]?.move ?? "SLEEP";
  },
} satisfies maze.Bot;
