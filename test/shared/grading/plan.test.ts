import { expect, test } from "vitest";
import maze from "../../../shared/games/maze/index.ts";
import { boutsLeft, planGrading, seatingOf } from "../../../shared/grading/plan.ts";

const REQUEST = {
  seed: "s",
  benchmarks: ["greedy", "greedy"],
  matches: 6,
  maps: [{ name: "small" }, { name: "large" }],
};

function boardsOf(game, request, name) {
  const plan = planGrading(game, request);
  return boutsLeft(plan, []).map((bout) => {
    const { spec, seat } = seatingOf(game, plan, name, bout);
    expect(spec.players[seat]).toBe(name);
    return { seed: spec.seed, map: spec.map.name, seat };
  });
}

test("every hand-in meets every benchmark on the same boards, from both seats, with the maps in turn", () => {
  const boards = boardsOf(maze, REQUEST, "ada");
  expect(boardsOf(maze, REQUEST, "greedy")).toEqual(boards);
  expect(boards.slice(6)).toEqual(boards.slice(0, 6));
  expect(boards.slice(0, 6).map(({ map, seat }) => `${map} ${seat}`)).toEqual([
    ...["small 0", "small 1", "large 0", "large 1", "small 0", "small 1"],
  ]);
  expect(boards.map(({ seed }) => boards.findIndex((board) => board.seed === seed)).slice(0, 6)).toEqual([
    0, 0, 2, 2, 4, 4,
  ]);
  expect(boardsOf(maze, { ...REQUEST, seed: "t" }, "ada")[0].seed).not.toBe(boards[0].seed);
});

test("in a game that needs three, the hand-in takes each seat in turn", () => {
  const boards = boardsOf({ ...maze, seats: { min: 3, max: 4, usual: 4 } }, REQUEST, "ada").slice(0, 6);
  expect(boards.map(({ map, seat }) => `${map} ${seat}`).join()).toBe(
    "small 0,small 1,small 2,large 0,large 1,large 2",
  );
});

test.for([
  [{ matches: 2 }, "Each map is played from 2 seats, so 2 maps take 4 matches, not 2."],
  [{ maps: [{ name: "small" }, { name: "mine.txt", text: "#" }] }, /^mine.txt: /],
  [{ benchmarks: Array(9).fill("greedy") }, "at most 8 benchmarks"],
])("refuses %j before any match", ([changes, message]) => {
  expect(() => planGrading(maze, { ...REQUEST, ...changes })).toThrow(message);
});

test("the terms name what it takes to grade again, and nothing that is as usual", () => {
  const changes = { options: { rounds: 50, rice: 30 }, clock: { tickMs: 0, deadlineMs: 200 }, budgetFactor: 2 };
  expect(planGrading(maze, { ...REQUEST, ...changes }).terms).toBe(
    "maze (rules 1), 6 matches against each, on small and large, rounds 50, deadline 200, budget factor 2",
  );
});
