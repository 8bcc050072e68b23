import type { GridScene } from "../../../../shared/games/grid-scene.ts";
import type { Point } from "../renderer.ts";

/** A piece, with its cell. */
export type Counter = Point & { seat: number | null; label: string };

export const sizeOf = ({ board }: GridScene) => ({
  width: Math.max(1, ...board.map((row) => row.length)),
  height: Math.max(1, board.length),
});

export const cellUnder = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

export function counterAt({ board }: GridScene, { x, y }: Point): Counter | undefined {
  const cell = board[y]?.[x] ?? undefined;
  if (cell === undefined) return undefined;
  const { seat, label } = typeof cell === "number" ? { seat: cell, label: "" } : cell;
  return { x, y, seat: isSeat(seat) ? seat : null, label: `${label ?? ""}` };
}

export const countersOf = (scene: GridScene): Counter[] =>
  scene.board.flatMap((row, y) => row.flatMap((_, x) => counterAt(scene, { x, y }) ?? []));

export const isSeat = (seat: unknown): seat is number => Number.isInteger(seat) && (seat as number) >= 0;
