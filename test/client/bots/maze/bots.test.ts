import { expect, test } from "vitest";
import bots from "../../../../client/bots/maze/index.ts";
import maze from "../../../../shared/games/maze/index.ts";
import { match } from "../../../shared/games/maze/drawing.ts";
import { withFrozenViews } from "../../../support/invariants.ts";
import { longTest } from "../../../support/needs.ts";
import { play } from "../../../support/play.ts";
import { CHI_SQUARED_LIMIT, chiSquared, series } from "../../../support/series.ts";

const { random, greedy, planner, searcher } = bots;

const context = () => ({ memory: {}, random: () => 0 });

test("greedy goes for the rice that is nearest on foot", () => {
  const { view } = match(`
    * # A . . *
    . . . # # #`);
  expect(greedy.act(view(0), context())).toBe("RIGHT");
});

test.each([
  ["prefers a clump to a nearer single grain", "* . A . . * * * * *", "RIGHT"],
  ["takes contested rice before rice that will keep", "* . . A . . * . . . B", "RIGHT"],
  ["and not rice that a rival will have eaten", "B . . . . * . . A . . * C", "LEFT"],
])("planner %s", (_, drawing, move) => {
  expect(planner.act(match(drawing).view(0), context())).toBe(move);
});

test("planner keeps its target until it is gone, even after a missed turn", () => {
  const { view, play } = match("B . * . . . . . A . . . . . . . . . . . . . *");
  const mine = context();
  const moves = [null, null, "RIGHT", "RIGHT", "EAT", null].map((rival, round) => {
    const move = planner.act(view(0), mine);
    play(round === 1 ? null : move, rival);
    return move;
  });
  expect(moves).toEqual(["LEFT", "LEFT", "LEFT", "LEFT", "LEFT", "RIGHT"]);
});

longTest("planner beats greedy in at least 65% of 400 seat-swapped matches", async () => {
  const { wins, matches } = await series(maze, [planner, greedy], { seeds: 200 });
  expect(matches).toBe(400);
  expect(wins[0]).toBeGreaterThanOrEqual(260);
});

// The benchmark has the 400 matches.
longTest("searcher beats planner in at least 60% of 20 seat-swapped matches", async () => {
  const { wins } = await series(maze, [searcher, planner], { seeds: 10 });
  expect(wins[0]).toBeGreaterThanOrEqual(12);
});

longTest("the same bot in every seat wins equally often over 1,000 seeds", async () => {
  // The small maze is only for speed. The benchmark has the default one.
  const options = { width: 15, height: 11 };
  const { wins } = await series(maze, [greedy, greedy], { seeds: 1000, rotations: 1, options });
  expect(chiSquared(wins)).toBeLessThan(CHI_SQUARED_LIMIT[2]);
});

test("two planners do not mirror each other to a draw", async () => {
  expect((await series(maze, [planner, planner], { seeds: 30, rotations: 1 })).draws).toBeLessThan(10);
});

// Last, since V8 runs a search more slowly once it has met a frozen grid.
test("house bots leave views alone, never bump a wall, and repeat a match", async () => {
  const players = [random, greedy, planner, searcher].map(withFrozenViews);
  const kinds = new Set();
  const onRound = (_, { events }) => events.map(({ type }) => kinds.add(type));
  const { result } = await play(maze, players, { onRound });
  expect(kinds).toEqual(new Set(["eat"]));
  expect((await play(maze, players)).result).toEqual(result);
});
