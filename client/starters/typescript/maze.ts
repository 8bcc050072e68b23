import { maze } from "ringside";

export default {
  // Called once a round. Return "UP", "DOWN", "LEFT", "RIGHT", "EAT" or "SLEEP".
  act(view, context) {
    if (view.maze[view.y][view.x] === maze.RICE) return "EAT";
    const isRice = (cell: maze.Cell) => view.maze[cell.y][cell.x] === maze.RICE;
    // To do better: a pile of rice is worth a longer walk than one grain.
    const moves = maze.path(view.maze, view, isRice, { random: context.random });
    return moves?.[0] ?? "SLEEP";
  },
} satisfies maze.Bot;
