import { royale } from "ringside";
import { expect, test } from "vitest";
import { disc } from "../../../../shared/games/royale/hex.ts";
import { parseBoard, start } from "./drawing.ts";

test("a cell's neighbours are one step away, clockwise from the north", () => {
  const { terrain, bots } = parseBoard(`
    . B C
     G A D
      F E .`);
  const [middle, ...around] = bots;
  expect(royale.neighbours(middle)).toEqual(around);
  expect(around.map((cell) => royale.distance(middle, cell))).toEqual([1, 1, 1, 1, 1, 1]);
  expect(royale.exits(terrain, middle).map(({ move }) => move)).toEqual(["N", "NE", "SE", "S", "SW", "NW"]);
});

test("distance is the number of moves on bare ground", () => {
  const bare = Array.from({ length: 9 }, () => Array(9).fill(royale.FLOOR));
  const from = { x: 3, y: 5 };
  expect(bare.map((row, y) => row.map((_, x) => royale.distance(from, { x, y })))).toEqual(
    royale.distances(bare, from),
  );
});

test.each([
  ["a wall blocks the view", false, "A . # . B"],
  ["a bush does not", true, "A . % . B"],
  [
    "a wall beside the line does not",
    true,
    `A . . B
      # # # #`,
  ],
  [
    "a line along an edge passes one wall",
    true,
    `A #
      . B`,
  ],
  [
    "but not between two",
    false,
    `A #
      # B`,
  ],
])("%s", (_, isClear, drawing) => {
  const { terrain, bots } = parseBoard(drawing);
  expect(royale.lineOfSight(terrain, bots[0], bots[1])).toBe(isClear);
});

test("line of sight is the same both ways, and in each of the six turns of the board", () => {
  const { terrain, centres } = start(1, 2).arena;
  const middle = centres[3];
  const turn = ({ x, y }) => ({ x: middle.x - (y - middle.y), y: x - middle.x + y });
  const turned = terrain.map((row) => row.map(() => royale.WALL));
  for (const cell of disc(middle, 8)) turned[turn(cell).y][turn(cell).x] = terrain[cell.y][cell.x];

  const cells = disc(middle, 5);
  const sights = (sees) => cells.map((from) => cells.map((to) => Number(sees(from, to))).join(""));
  const plain = sights((from, to) => royale.lineOfSight(terrain, from, to));
  expect(plain.join("")).toMatch(/01/);
  expect(sights((from, to) => royale.lineOfSight(terrain, to, from))).toEqual(plain);
  expect(sights((from, to) => royale.lineOfSight(turned, turn(from), turn(to)))).toEqual(plain);
});

test("a path goes around walls and what it is told to avoid, and is null where there is none", () => {
  const { terrain, bots } = parseBoard(`
    A # B #
     . % # C`);
  const [a, b, c] = bots;
  expect(royale.path(terrain, a, b)).toEqual(["S", "SE", "NE"]);
  expect(royale.path(terrain, a, a)).toEqual([]);
  expect(royale.path(terrain, a, c)).toBeNull();
  const isBush = ({ x, y }) => terrain[y][x] === royale.BUSH;
  expect(royale.path(terrain, a, isBush)).toEqual(["S", "SE"]);
  expect(royale.path(terrain, a, b, { avoid: isBush })).toBeNull();
});
