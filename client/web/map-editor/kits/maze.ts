import { type Finding, faultIn } from "../../../../shared/games/finding.ts";
import { generate } from "../../../../shared/games/maze/generate.ts";
import { cellsOf, FLOOR, type Grid, RICE, WALL } from "../../../../shared/games/maze/grid.ts";
import maze from "../../../../shared/games/maze/index.ts";
import { mazeOf, readMaze, reviewMaze, START } from "../../../../shared/games/maze/parse.ts";
import { begin } from "../../../../shared/games/maze/rules.ts";
import { optionsSchema, SIDE_LIMIT } from "../../../../shared/games/maze/schemas.ts";
import { dealStarts, imagesOf } from "../../../../shared/games/maze/starts.ts";
import { writeMaze } from "../../../../shared/games/maze/write.ts";
import type { Size } from "../../player/board/camera.ts";
import { type Kit, resizedGrid, type Symmetry } from "./kit.ts";

const KINDS: Record<string, number> = { wall: WALL, rice: RICE, start: START, floor: FLOOR };
const NAMES = new Map(Object.entries(KINDS).map(([name, kind]) => [kind, name]));

/** Which of a cell's `imagesOf` each has. */
const MIRRORS = { "half-turn": [1], "left-right": [2], "top-bottom": [3], quarters: [1, 2, 3] };

const USUAL = optionsSchema.parse({});

const sizeOf = (grid: Grid): Size => ({ width: grid[0]!.length, height: grid.length });

const inside = (grid: Grid) => grid.slice(1, -1).map((row) => row.slice(1, -1));
const hasInside = ({ width, height }: Size) => Math.min(width, height) > 2;
const shrunk = ({ width, height }: Size) => ({ width: width - 2, height: height - 2 });
const walled = (grid: Grid, size: Size) => resizedGrid(grid, size, { x: 0.5, y: 0.5 }, WALL);

const isWalled = (grid: Grid) => hasInside(sizeOf(grid)) && `${walled(inside(grid), sizeOf(grid))}` === `${grid}`;

const symmetriesOf = (grid: Grid): Symmetry[] =>
  Object.entries(MIRRORS).map(([name, mirrors]) => ({
    name,
    imagesOf: (cell) => mirrors.map((mirror) => imagesOf(grid, cell)[mirror]!),
  }));

function notesOnStarts(grid: Grid, isPlayable: boolean): Finding[] {
  const marks = cellsOf(grid, START);
  const { max, usual } = maze.seats;
  if (marks.length > max) {
    const cause = `there are ${marks.length} starts, but ${max} mice at most, so the seed leaves some empty`;
    return [{ level: "note", cause, cells: marks }];
  }
  if (marks.length > 0 || !isPlayable) return [];
  const cause = `no start is marked, so the game chooses: ${usual} mice would start here`;
  return [{ level: "note", cause, cells: dealStarts(mazeOf(grid), usual, "") }];
}

export const mazeKit: Kit<Grid> = {
  game: maze,
  sideLimit: SIDE_LIMIT,
  usualSize: { width: USUAL.width, height: USUAL.height },
  brushes: [
    { label: "Wall", ink: { brush: "wall" } },
    { label: "Rice", ink: { brush: "rice" } },
    { label: "Start", ink: { brush: "start" }, isPiece: true },
    { label: "Floor", ink: { brush: "floor" } },
  ],

  read: readMaze,
  write: writeMaze,
  blank(size) {
    const floor = (size: Size) => resizedGrid([[]], size, { x: 0, y: 0 }, FLOOR);
    return hasInside(size) ? walled(floor(shrunk(size)), size) : floor(size);
  },
  generated(seed, name) {
    const { grid, starts } = name ? maze.maps!.named[name]!(seed) : generate(seed, USUAL);
    // A file has one group of starts, so it gets those of two mice.
    for (const { x, y } of starts[0]!) grid[y]![x] = START;
    return grid;
  },

  sizeOf,
  /** An outer wall stays on the outside. */
  resized: (grid, size, anchor) =>
    isWalled(grid) && hasInside(size)
      ? walled(resizedGrid(inside(grid), shrunk(size), anchor, FLOOR), size)
      : resizedGrid(grid, size, anchor, FLOOR),
  symmetriesOf,
  /** By its walls, since the game's own mazes have their rice strewn unevenly. */
  symmetryOf: (grid) =>
    symmetriesOf(grid).find(({ imagesOf }) =>
      cellsOf(grid, WALL).every((cell) => imagesOf(cell).every(({ x, y }) => grid[y]![x] === WALL)),
    )?.name,
  painted(grid, dabs) {
    const next = grid.map((row) => [...row]);
    for (const { x, y, ink } of dabs) next[y]![x] = KINDS[ink.brush]!;
    return next;
  },
  inksAt: (grid, { x, y }) => [{ brush: NAMES.get(grid[y]![x]!)! }],
  eraserOf: () => ({ brush: "floor" }),

  describe: (grid, { x, y }) => NAMES.get(grid[y]![x]!)!,
  review(grid) {
    const findings = reviewMaze(writeMaze(grid));
    return [...findings, ...notesOnStarts(grid, !faultIn(findings))];
  },
  sceneOf: (grid) => maze.scene(begin(mazeOf(grid).grid, cellsOf(grid, START).slice(0, maze.seats.max), 1)),
  seatsOf: (grid) => ({
    ...maze.seats,
    usual: Math.min(maze.seats.max, Math.max(maze.seats.usual, cellsOf(grid, START).length)),
  }),
};
