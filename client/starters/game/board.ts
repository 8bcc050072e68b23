export const WIDTH = 7;
export const HEIGHT = 6;
const LINE = 4;

/** board[y][x] is the seat whose piece is there, or null. The top row is first. */
export type Board = (number | null)[][];

/** Across, down, and the two diagonals. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export const emptyBoard = (): Board => Array.from({ length: HEIGHT }, () => Array(WIDTH).fill(null));

export const openColumns = ([top]: Board) => top.map((_, x) => x).filter((x) => top[x] === null);

/** Drops a piece into a column that is open, and says whether that makes a line. */
export function drop(board: Board, x: number, seat: number): boolean {
  const y = board.findLastIndex((row) => row[x] === null);
  board[y][x] = seat;
  function countToward(dx: number, dy: number): number {
    let count = 0;
    while (board[y + (count + 1) * dy]?.[x + (count + 1) * dx] === seat) count++;
    return count;
  }
  return DIRECTIONS.some(([dx, dy]) => countToward(dx, dy) + 1 + countToward(-dx, -dy) >= LINE);
}
