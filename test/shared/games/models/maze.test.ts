import { deepStrictEqual } from "node:assert/strict";
import { expect, test } from "vitest";
import maze from "../../../../shared/games/maze/index.ts";
import { mazeMatch } from "./arbitraries.ts";
import { forMatches, modelFor, tally, turns } from "./matches.ts";

test("a model that any seat makes in any round follows the match for every seat, to its outcome", () => {
  const met = tally();
  forMatches(mazeMatch, 25, (match) => {
    const models = [];
    for (const { state, round, seats, actions, play } of turns(maze, match)) {
      if (round % 7 === 0) models.push(modelFor(maze, state, round % seats.length, round));
      const { events } = play();
      const views = seats.map((seat) => maze.view(state, seat));
      for (const model of models) {
        model.step(actions);
        deepStrictEqual(
          [seats.map((seat) => model.view(seat)), model.standings(), model.outcome()],
          [views, maze.standings(state), maze.outcome(state)],
        );
      }
      met.add({
        sharing: events.some(({ type, seats }) => type === "eat" && seats.length > 1),
        fromShares: round % 7 === 6 && views.some(({ score }) => !Number.isInteger(score)),
        riceGone: maze.outcome(state)?.reason === "rice-gone",
        roundLimit: maze.outcome(state)?.reason === "round-limit",
      });
    }
  });
  expect(met.rarerThan(3)).toEqual([]);
});
