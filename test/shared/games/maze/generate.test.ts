import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, distances, exits, FLOOR, RICE, WALL } from "../../../../shared/games/maze/grid.ts";
import maze from "../../../../shared/games/maze/index.ts";
import { start } from "./drawing.ts";

const side = fc.integer({ min: 7, max: 50 });
const options = fc.record({ width: side, height: side, rice: fc.integer({ min: 1, max: 90 }) });
const forAnyMaze = (check) =>
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 16 }), options, (seed, seats, options) =>
      check(start(seed, seats, options), options),
    ),
    { seed: 1 },
  );

const openCells = (grid) => [...cellsOf(grid, FLOOR), ...cellsOf(grid, RICE)];
const usual = Array.from({ length: 20 }, (_, seed) => start(seed, 16));

test("a maze has the size asked for, a wall all round, loops, and an odd number of grains that all mice can reach", () => {
  forAnyMaze(({ grid, mice, riceLeft }, { width, height }) => {
    expect(grid.map((row) => row.length)).toEqual(Array(height).fill(width));
    expect(new Set([grid[0], grid.at(-1), grid.map((row) => [row[0], row.at(-1)])].flat(2))).toEqual(new Set([WALL]));
    const open = openCells(grid);
    const far = distances(grid, mice[0]);
    expect([...open, ...mice].filter(({ x, y }) => far[y][x] === Infinity)).toEqual([]);
    // A maze without loops has one passage fewer than it has cells.
    expect(open.flatMap((cell) => exits(grid, cell)).length / 2).toBeGreaterThanOrEqual(open.length);
    expect(riceLeft % 2).toBe(1);
    expect(mice.filter(({ x, y }) => grid[y][x] !== FLOOR)).toEqual([]);
  });
});

test("the walls look the same from each corner, and the rice does not", () => {
  for (const { grid } of usual) {
    const walls = grid.map((row) => row.map((kind) => kind === WALL));
    expect(walls.toReversed().join()).toBe(walls.join());
    expect(walls.map((row) => row.toReversed()).join()).toBe(walls.join());
    expect(grid.flat().reverse()).not.toEqual(grid.flat());
  }
});

test("rice lies in clumps and trails: far more grains touch another than if strewn singly", () => {
  const share = (cells, grid) =>
    cells.filter((cell) => exits(grid, cell).some(({ x, y }) => grid[y][x] === RICE)).length / cells.length;
  for (const { grid, riceLeft } of usual) {
    expect(riceLeft / openCells(grid).length).toBeCloseTo(0.3, 1);
    // Strewn singly, a grain would touch rice as often as bare floor does.
    expect(share(cellsOf(grid, RICE), grid)).toBeGreaterThan(0.9);
    expect(share(cellsOf(grid, FLOOR), grid)).toBeLessThan(0.4);
  }
});

test("two mice start in opposite corners, four in all corners, and sixteen apart", () => {
  const places = ({ mice }) => mice.map(({ x, y }) => `${x},${y}`).sort();
  expect(places(start(1, 2))).toEqual(["1,1", "29,19"]);
  expect(places(start(1, 4))).toEqual(["1,1", "1,19", "29,1", "29,19"]);
  expect(new Set(places(usual[0])).size).toBe(16);
});

test("every seat is dealt every start", () => {
  const deals = Array.from({ length: 60 }, (_, seed) => start(seed, 3, { width: 7, height: 7 }).mice);
  expect(new Set(deals.flat().map(({ seat, x, y }) => `${seat} ${x} ${y}`)).size).toBe(3 * 4);
});

test("a seed fixes the maze, named or not", () => {
  expect(start(0, 16)).toEqual(usual[0]);
  expect(usual[1].grid).not.toEqual(usual[0].grid);
  const { small, large } = maze.maps.named;
  expect(small("1").grid).toEqual(start(1, 1, { width: 15, height: 11 }).grid);
  expect(large("1").grid).toEqual(start(1, 1, { width: 51, height: 35 }).grid);
});
