import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../../shared/errors.ts";
import { mazeWarnings, parseMaze } from "../../../../shared/games/maze/parse.ts";
import { mapFixture as fixture } from "../../../support/maps.ts";
import { dedent, start } from "./drawing.ts";

const GRID = [
  [1, 1, 1, 1, 1],
  [1, 0, 0, 2, 1],
  [1, 2, 1, 0, 1],
  [1, 1, 1, 1, 1],
];
const written = (signs, between = "", newline = "\n") =>
  GRID.map((row) => row.map((kind) => signs[kind]).join(between)).join(newline);

test.each([
  ["digits", written("012")],
  ["digits and spaces", written("012", " ")],
  ["digits in wide columns", written("012", "   ")],
  ["commas", written("012", ",")],
  ["commas and spaces, also at the ends of lines", written("012", ", ", ",\n")],
  ["semicolons", written("012", ";")],
  ["tabs", written("012", "\t")],
  ["quoted fields", written(['"0"', '"1"', '"2"'], ",")],
  ["a spreadsheet with floor left empty", written(["", "1", "2"], ",")],
  ["pandas' decimals", written(["0.0", "1.0", "2.0"], ",")],
  ["NumPy's savetxt", written(["0.000000e+00", "1.000000e+00", "2.000000e+00"], " ")],
  ["NumPy's print", `[[${written("012", " ", "]\n [")}]]`],
  ["JSON", JSON.stringify(GRID)],
  ["indented JSON", JSON.stringify(GRID, null, 2)],
  ["a JSON row on each line", GRID.map((row) => JSON.stringify(row)).join("\n")],
  ["JSON strings", JSON.stringify(written(" #*").split("\n"))],
  ["JSON lists of signs", JSON.stringify(GRID.map((row) => row.map((kind) => ".#*"[kind])))],
  ["Python's strings", `['${written(" #*", "", "',\n '")}']`],
  ["Java's braces", `{{${written("012", ", ", "},\n {")}}}`],
  ["a drawing", written(".#*")],
  ["a drawing with spaces for floor", written(" #*")],
  ["a drawing in blocks", written(" █o")],
  ["a spaced drawing", written(".#*", " ")],
  ["a spaced drawing with spaces for floor", written(" #*", " ")],
  ["an indented drawing with trailing spaces", `    ${written(" #*", "", "  \n    ")}`],
  ["a byte order mark and CRLF", `\uFEFF${written("012", "", "\r\n")}\r\n`],
  ["a byte order mark before JSON", `\uFEFF${JSON.stringify(GRID)}`],
  ["a fence around it", `\`\`\`text\r\n${written(".#*", "", "\r\n")}\r\n\`\`\`\r\n`],
  ["Excel's note of its separator", `\uFEFFsep=;\n${written("012", ";")}`],
  ["CR alone", written(".#*", "", "\r")],
  ["blank lines", `\n\n${written(".#*", "", "\n\n")}\n\n`],
])("reads %s", (_, text) => {
  expect(parseMaze(text)).toEqual({ grid: GRID, starts: [] });
  expect(mazeWarnings(text)).toEqual([]);
});

test.each([
  ["", "the file holds no maze."],
  ["#.#", "the maze has no rice; use 0 or . for floor"],
  ["111\n132\n111", 'line 2, column 2: "3" is not part of a maze; use 0 or . for floor'],
  ["1,1,1\n1,2.5,2", 'line 2, column 3: "2.5" is not part of a maze'],
  ["Level 1\n#.*#", 'line 1, column 1: "L" is not part of a maze'],
  ["####\n#.*\n####", "line 2, column 3: this row is 3 cells wide, but the one on line 1 is 4."],
  ["..*#*", "line 1, column 5: no mouse can reach this rice, as walls cut it off."],
  [
    fixture("maze-posts.txt"),
    'line 1, column 1: "o" means rice, but here it looks like a post between walls; for that, use "+".',
  ],
  ["*-*-*\n|S o|\n*-*-*", 'line 1, column 1: "*" means rice, but here it looks like a post'],
  ["S.*#S", "line 1, column 5: walls cut this start off from the others."],
  ["*".repeat(202), "the maze is 202 by 1 cells, but a side may be 201 at most."],
  ["*".repeat(1_000_001), "the file is over 1 MB"],
])("refuses bad maze %#", (text, message) => {
  expect(() => parseMaze(text)).toThrow(message);
});

test("the maze with posts reads once they are drawn as the message says", () => {
  expect(
    parseMaze(fixture("maze-posts.txt").replaceAll("o", "+"))
      .grid.flat()
      .filter((kind) => kind === 2),
  ).toEqual([2]);
});

test.each([
  [
    fixture("maze-star-walls.txt"),
    /^line 1, column 1: "\*" means rice, .* a wall; for that, use "#"\. .* has no walls\.$/,
  ],
  ["ooooo\n S * \no   o\no   o\nooooo", /"o" means rice/],
  ["2222\n2002\n2222", /"2" means rice, .* use "1"/],
])("a maze walled with rice is played, with a warning (%#)", (text, warning) => {
  expect(parseMaze(text).grid[0]).not.toContain(1);
  expect(mazeWarnings(text)).toEqual([expect.stringMatching(warning)]);
});

test.each(["*...*\n..S..\n*...*", "***", "#####\n#***#\n#####"])(
  "rice that is no wall gets no warning (%#)",
  (text) => {
    expect(mazeWarnings(text)).toEqual([]);
  },
);

test("any text gives a playable maze or an InputError", () => {
  const text = fc.string({ unit: fc.constantFrom(..."012#.* S\n\n,[]\"'\t"), maxLength: 30 });
  const check = (text, seats) => {
    try {
      const { grid, mice } = start(1, seats, {}, parseMaze(text));
      return (
        mice.every(({ x, y }) => [0, 2].includes(grid[y][x])) && grid.every((row) => row.length === grid[0].length)
      );
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(text, fc.integer({ min: 1, max: 4 }), check), { seed: 1, numRuns: 2000 });
});

test("the largest seeded maze reads back from indented JSON", () => {
  const { grid } = start(1, 1, { width: 201, height: 201 });
  expect(JSON.stringify(parseMaze(JSON.stringify(grid, null, 2)).grid)).toBe(JSON.stringify(grid));
});

describe("mice start", () => {
  const places = (drawing, seats) =>
    start(1, seats, {}, parseMaze(dedent(drawing)))
      .mice.map(({ x, y }) => `${x},${y}`)
      .sort()
      .join(" ");
  const SYMMETRIC = `
    ..*..
    .#.#.
    ..*..`;

  test.each([
    ["on the marks, sharing them evenly", "S.*.S", 4, "0,0 0,0 4,0 4,0"],
    ["in opposite corners of a symmetric maze", SYMMETRIC, 2, "0,0 4,2"],
    ["or in all four", SYMMETRIC, 4, "0,0 0,2 4,0 4,2"],
    ["together in the middle, if they do not divide among the corners", SYMMETRIC, 3, "2,1 2,1 2,1"],
    ["or if the maze is lopsided", "*....\n#....\n.....", 2, "2,1 2,1"],
    ["never in a pocket without rice", "*.#.#..", 1, "1,0"],
  ])("%s", (_, drawing, seats, expected) => {
    expect(places(drawing, seats)).toBe(expected);
  });
});
