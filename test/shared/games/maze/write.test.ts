import fc from "fast-check";
import { expect, test } from "vitest";
import { FLOOR, RICE, WALL } from "../../../../shared/games/maze/grid.ts";
import { mazeWarnings, parseMaze, readMaze, reviewMaze, START } from "../../../../shared/games/maze/parse.ts";
import { writeMaze } from "../../../../shared/games/maze/write.ts";
import { mapFixture } from "../../../support/maps.ts";

const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const side = fc.integer({ min: 1, max: 7 });
/** Some are all of one kind, which is where a reader that guesses the form would go wrong. */
const drawings = fc
  .tuple(side, side, fc.subarray([FLOOR, WALL, RICE, START], { minLength: 1 }))
  .chain(([width, height, kinds]) => exactly(exactly(fc.constantFrom(...kinds), width), height));

function outcomeOf(text) {
  try {
    return { maze: parseMaze(text), warnings: mazeWarnings(text).length };
  } catch {
    return "refused";
  }
}

test("any drawing is read back as it was written, legal or not, and has a fault just if the game refuses it", () => {
  const check = (drawing) => {
    const text = writeMaze(drawing);
    expect(readMaze(text)).toEqual(drawing);
    expect(reviewMaze(text).some(({ level }) => level === "fault")).toBe(outcomeOf(text) === "refused");
  };
  fc.assert(fc.property(drawings, check), { seed: 1, numRuns: 1000 });
});

test("a file in any form plays the same once it has been opened and saved", () => {
  const digits = (drawing) => drawing.map((row) => row.map((kind) => (kind === START ? "S" : kind)));
  const forms = fc.constantFrom(
    (rows) => JSON.stringify(rows),
    ...["", " ", ",", ";", "\t"].map((gap) => (rows) => rows.map((row) => row.join(gap)).join("\r\n")),
  );
  const check = (drawing, form) => {
    const text = form(digits(drawing));
    expect(outcomeOf(writeMaze(readMaze(text)))).toEqual(outcomeOf(text));
  };
  fc.assert(fc.property(drawings, forms, check), { seed: 1, numRuns: 1000 });
});

test("a review points at all that is cut off, and at a wall that is drawn in rice", () => {
  const places = (text) => reviewMaze(text).map(({ level, cause, cells }) => [level, cause, cells.map(({ x }) => x)]);
  expect(places("S..*#**#S")).toEqual([
    ["fault", "no mouse can reach this rice, as walls cut it off", [5, 6]],
    ["fault", "walls cut this start off from the others", [8]],
  ]);
  expect(places("S..")).toEqual([["fault", "the maze has no rice", []]]);
  expect(places("S.*")).toEqual([]);
  const [{ level, cells }] = reviewMaze(mapFixture("maze-star-walls.txt"));
  expect([level, cells[0]]).toMatchObject(["warning", { x: 0, y: 0 }]);
});
