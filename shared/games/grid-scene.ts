// The scene that needs no renderer of its own.
import { type Shape, shapeOf } from "../protocol/shape.ts";
import type { Game } from "./game.ts";

/** `board[y][x]`, top row first, is empty, a seat's piece, or a piece with a label. */
export type GridScene = {
  board: readonly (readonly (null | number | { seat: number | null; label?: string | null })[])[];
};

const withoutNull = (shape: Shape | undefined) => (shape?.kind === "nullable" ? shape.inner : shape);
const isNumber = (shape: Shape | undefined) => shape?.kind === "int" || shape?.kind === "float";

/** Whether a game's scenes are such. In a board of numbers that cannot be `null`, 0 would hardly be a seat. */
export function hasGridScene({ sceneSchema }: Game): boolean {
  const scene = shapeOf(sceneSchema);
  const board = scene.kind === "object" ? scene.fields.board : undefined;
  if (board?.kind !== "list" || board.item.kind !== "list") return false;
  const cell = board.item.item;
  const piece = withoutNull(cell);
  if (piece?.kind === "object") return isNumber(withoutNull(piece.fields.seat));
  return cell.kind === "nullable" && isNumber(piece);
}
