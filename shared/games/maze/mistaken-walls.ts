import { quote } from "../../input.ts";
import { type Cell, RICE, WALL } from "./grid.ts";
import type { Token } from "./tokens.ts";

/** Leaves room for a way in and a way out. */
const WALLED_SHARE = 0.8;

export type Square = Cell & { token: Token; kind: number };

/**
 * Other mazes draw their walls with `*`, or the posts between them with `o`, and here both are rice. Such a sign gives
 * itself away by standing in the corners of the outer wall. Gives the first of those corners, what to do about it,
 * and all such cells of the outer wall.
 */
export function mistakenWalls(rows: Square[][]): { token: Token; cause: string; cells: Cell[] } | undefined {
  const [top, bottom] = [rows[0]!, rows.at(-1)!];
  if (rows.length < 3 || top.length < 3) return undefined;
  const corners = [top[0]!, top.at(-1)!, bottom[0]!, bottom.at(-1)!].filter(({ kind }) => kind === RICE);
  const token = corners[0]?.token;
  const isIt = (square: Square) => square.token.sign === token?.sign;
  if (!token || corners.filter(isIt).length < 3) return undefined;

  const rim = [...top, ...bottom, ...rows.slice(1, -1).flatMap((row) => [row[0]!, row.at(-1)!])];
  const walls = rim.filter(({ kind }) => kind === WALL).length;
  if (walls + rim.filter(isIt).length < WALLED_SHARE * rim.length) return undefined;
  const [looks, instead] = walls > 0 ? ["a post between walls", "+"] : ["a wall", /\d/.test(token.sign) ? "1" : "#"];
  return {
    token,
    cells: rim.filter(isIt),
    cause: `${quote(token.sign)} means rice, but here it looks like ${looks}; for that, use "${instead}"`,
  };
}
