/** A line and a column as one number, so that places can be compared. */
export type Position = number;

const COLUMNS = 2 ** 26;

export const positionOf = ({ line, column }: { line: number; column: number }): Position => line * COLUMNS + column;

export const lineOf = (position: Position) => Math.floor(position / COLUMNS);
