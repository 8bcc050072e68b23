import { type Cell, cellsOf, FLOOR, isSameCell, path, RICE } from "../../../../shared/games/maze/grid.ts";
import type { Action, View } from "../../../../shared/games/maze/schemas.ts";
import type { Controls } from "../renderer.ts";

/** A finger is wider than a cell, so a tap means the nearest open cell within this many. */
const REACH = 1.5;

export const controls: Controls<View, Action> = {
  buttons: [
    { label: "Up", symbol: "↑", keys: ["w", "ArrowUp"], place: [2, 1], action: () => "UP" },
    { label: "Left", symbol: "←", keys: ["a", "ArrowLeft"], place: [1, 2], action: () => "LEFT" },
    { label: "Down", symbol: "↓", keys: ["s", "ArrowDown"], place: [2, 2], action: () => "DOWN" },
    { label: "Right", symbol: "→", keys: ["d", "ArrowRight"], place: [3, 2], action: () => "RIGHT" },
    { label: "Sleep", keys: ["x"], place: [4, 1], action: () => "SLEEP" },
    { label: "Eat", keys: [" ", "e"], place: [4, 2], action: () => "EAT" },
  ],
  hint: "You are the ringed piece. The arrow keys work too. Tap a cell to walk there and eat its rice.",

  tap(point, view) {
    const away = ({ x, y }: Cell) => Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y);
    const open = [...cellsOf(view.maze, RICE), ...cellsOf(view.maze, FLOOR)];
    const [goal] = open.filter((cell) => away(cell) <= REACH).sort((a, b) => away(a) - away(b));
    const moves = goal && path(view.maze, view, (cell) => isSameCell(cell, goal));
    if (moves?.[0]) return { action: moves[0], again: true };
    return moves && view.maze[view.y]![view.x] === RICE ? { action: "EAT" } : undefined;
  },
};
