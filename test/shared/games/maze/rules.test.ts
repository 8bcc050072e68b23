import { ok } from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, isOpen, RICE, WALL } from "../../../../shared/games/maze/grid.ts";
import maze from "../../../../shared/games/maze/index.ts";
import { checkInput } from "../../../../shared/input.ts";
import { rounds } from "../../../support/invariants.ts";
import { dedent, match, start } from "./drawing.ts";

test("all mice move at once, and UP is towards the first row", () => {
  const { play, board } = match(`
    . . *
    . ABCD .
    . . .`);
  play("UP", "DOWN", "LEFT", "RIGHT");
  expect(board()).toBe(
    dedent(`
    . A *
    C . D
    . B .`),
  );
});

test.each([
  ["mice may share a cell", "A . B *", ["RIGHT", "LEFT"], ". AB . *", [0, 0]],
  ["mice may pass each other", "A B *", ["RIGHT", "LEFT"], "B A *", [0, 0]],
  ["a wall or the edge leaves a mouse in place", "A # B *", ["LEFT", "LEFT"], "A # B *", [0, 0]],
  ["walking over rice eats none", "a *", ["RIGHT"], "* a", [0]],
  ["eating takes the round", "a *", ["EAT"], "A *", [1]],
  ["eating on bare floor does nothing", "A *", ["EAT"], "A *", [0]],
  ["SLEEP, NONE and null idle", "a b c", ["SLEEP", "NONE", null], "a b c", [0, 0, 0]],
  ["only those that eat share a grain", "abc *", ["EAT", "SLEEP", "EAT"], "ABC *", [0.5, 0, 0.5]],
  ["a mouse that arrives is too late to share", "a B *", ["EAT", "LEFT"], "AB . *", [1, 0]],
])("%s", (_, before, actions, after, eaten) => {
  const { play, board, scores } = match(before);
  expect(play(...actions).faults).toBeUndefined();
  expect([board(), scores()]).toEqual([after, eaten]);
});

test("events tell of bumps and of each grain once", () => {
  expect(match("ac B #").play("EAT", "RIGHT", "EAT").events).toEqual([
    { type: "bump", seats: [1], x: 2, y: 0 },
    { type: "eat", seats: [0, 2], x: 0, y: 0 },
  ]);
});

test("shares add up exactly: ten tenths tie with one grain", () => {
  const { play, scores, outcome } = match(`abcdefghij ${"* ".repeat(9)}k`);
  const ten = (action) => Array(10).fill(action);
  play(...ten("EAT"), "EAT");
  for (let grain = 1; grain < 10; grain++) {
    play(...ten("RIGHT"), null);
    play(...ten("EAT"), null);
  }
  expect(scores()).toEqual(Array(11).fill(1));
  expect(outcome()).toEqual({ reason: "rice-gone", winner: null, ranks: Array(11).fill(1) });
});

test.each([
  ["rice-gone", "A b C", 300],
  ["round-limit", "A b C *", 1],
])("most rice wins at %s, and ties share a rank", (reason, drawing, limit) => {
  const { play, outcome } = match(drawing, limit);
  expect(outcome()).toBeNull();
  play("EAT", "EAT", "EAT");
  expect(outcome()).toEqual({ reason, winner: 1, ranks: [2, 1, 2] });
});

test("a view holds the whole maze, and the others' places and scores", () => {
  const { play, view } = match(`
    a # *
    . B .`);
  play("EAT", null);
  expect(view(1)).toEqual({
    x: 1,
    y: 1,
    score: 0,
    maze: [
      [0, 1, 2],
      [0, 0, 0],
    ],
    others: [{ seat: 0, x: 0, y: 0, score: 1 }],
  });
});

test("a wrong action is refused with the legal values", () => {
  expect(checkInput(maze.actionSchema, "up", "action").message).toBe(
    'action is "up", but must be one of "UP", "DOWN", "LEFT", "RIGHT", "EAT", "SLEEP", "NONE".',
  );
});

test("the digest tells apart states that differ only in which grain is gone", () => {
  const digestAfter = (...actions) => {
    const { play, state } = match("a *");
    for (const action of actions) play(action);
    return maze.digest(state);
  };
  expect(digestAfter("EAT", "RIGHT")).not.toBe(digestAfter("RIGHT", "EAT"));
  expect(digestAfter("EAT", "RIGHT")).toBe(digestAfter("EAT", "RIGHT"));
});

test("any actions keep the rules' invariants", () => {
  const side = fc.integer({ min: 7, max: 14 });
  const options = fc.record({
    width: side,
    height: side,
    rice: fc.integer({ min: 1, max: 90 }),
    rounds: fc.constant(60),
  });
  const script = fc.array(fc.constantFrom(...maze.actionSchema.options, "EAT", null), {
    minLength: 101,
    maxLength: 101,
  });
  const check = (seed, seats, options, script) => {
    const state = start(seed, seats, options);
    const { riceLeft: grains, maze: first } = maze.scene(state);
    const choose = (round, seat) => script[(round * 17 + seat * 31) % script.length];
    for (const { before, after, actions } of rounds(maze, state, choose)) {
      const eaten = after.mice.reduce((sum, { score }) => sum + score, 0);
      ok(Math.abs(eaten + after.riceLeft - grains) < 1e-9, "rice is neither made nor lost");
      ok(cellsOf(after.maze, RICE).length === after.riceLeft, "the count of rice is right");
      for (const { seat, x, y, score } of after.mice) {
        const was = before.mice[seat];
        const eats = actions[seat] === "EAT" && before.maze[was.y][was.x] === RICE;
        ok(isOpen(after.maze, x, y), "it stands on floor");
        ok(Math.abs(x - was.x) + Math.abs(y - was.y) <= (eats ? 0 : 1), "it moves a cell at most");
        ok(eats ? score > was.score : score === was.score, "it scores when it eats");
      }
    }
    const scene = maze.scene(state);
    expect(cellsOf(scene.maze, WALL)).toEqual(cellsOf(first, WALL));
    expect(maze.sceneSchema.parse(scene)).toEqual(scene);
    expect(maze.viewSchema.parse(maze.view(state, 0))).toEqual(maze.view(state, 0));
  };
  fc.assert(fc.property(fc.string(), fc.integer({ min: 1, max: 16 }), options, script, check), {
    seed: 1,
    numRuns: 50,
  });
});
