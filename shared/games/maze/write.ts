import { FLOOR, type Grid, RICE, WALL } from "./grid.ts";
import { START } from "./parse.ts";

const SIGNS: Record<number, string> = { [FLOOR]: ".", [WALL]: "#", [RICE]: "*", [START]: "S" };

/** As a drawing, which `readMaze` reads back as it was, whether or not it can be played. */
export const writeMaze = (drawing: Grid) =>
  drawing.map((row) => `${row.map((kind) => SIGNS[kind]).join("")}\n`).join("");
