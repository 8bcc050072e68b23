import { maze } from "ringside";

/** Wanders, and eats what it happens to stand on. */
export default {
  act(view, { random }) {
    if (view.maze[view.y]![view.x] === maze.RICE) return "EAT";
    const exits = maze.exits(view.maze, view);
    return exits[Math.floor(random() * exits.length)]?.move ?? "SLEEP";
  },
} satisfies maze.Bot;
