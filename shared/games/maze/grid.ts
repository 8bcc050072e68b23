import { type Cell, searchesFor } from "../board.ts";

export { type Cell, cellsOf, FLOOR, type Grid, isOpen, isSameCell, WALL } from "../board.ts";

/** A cell that holds a grain of rice. */
export const RICE = 2;

/** A step to the next cell. */
export type Move = "UP" | "DOWN" | "LEFT" | "RIGHT";

export const STEPS: Record<Move, Cell> = {
  UP: { x: 0, y: -1 },
  DOWN: { x: 0, y: 1 },
  LEFT: { x: -1, y: 0 },
  RIGHT: { x: 1, y: 0 },
};

export const { exits, distances, spread, path } = searchesFor(STEPS);
