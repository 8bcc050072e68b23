import { expect, test } from "vitest";
import { slidesOf } from "../../../../client/web/screen/slides.ts";
import { CARD, playedIn, sidesOf, treeOf } from "../../../../client/web/tournament/tree.ts";
import { viewOf } from "../../../../server/event/queries/tournament-view.ts";
import { specifyTournament } from "../../../../shared/tournament/check.ts";
import { tournamentState } from "../../../../shared/tournament/tournament.ts";

/** A tournament as the projector gets it, from its start to its last stage. The first seat always wins. */
function* statesOf(format, count) {
  const entrants = Array.from({ length: count }, (_, at) => `${at}`);
  const spec = specifyTournament({ format, entrants, seed: "1", bestOf: 1 });
  const results = new Map();
  for (let state = tournamentState(spec); !state.finished; state = tournamentState(spec, results)) {
    const tournament = { state, record: { spec }, matchOf() {}, notBegun: () => [], heldStage: () => null };
    yield { ...viewOf(tournament, { namesOf: () => entrants }, "current"), ready: state.ready };
    for (const { key, players } of state.ready.filter(({ stage }) => stage === state.ready[0].stage)) {
      results.set(key, { ranks: players.map((_, seat) => seat + 1), scores: players.map(() => 0) });
    }
  }
}

test.each([2, 3, 5, 12, 40, 1024])("a bracket of %i has every series once, and no card covers another", (count) => {
  const [{ stages }] = statesOf("double-elimination", count);
  const trees = sidesOf(stages).map(treeOf);
  expect(trees.flatMap(({ nodes }) => nodes).length).toBe(stages.flatMap(playedIn).length);
  for (const { nodes } of trees) {
    const sorted = nodes.toSorted((a, b) => a.x - b.x || a.y - b.y);
    const covering = sorted.filter(
      (node, at) => sorted[at - 1]?.x === node.x && node.y - sorted[at - 1].y < CARD.height,
    );
    expect(covering).toEqual([]);
  }
});

test.each(["groups", "single-elimination", "double-elimination", "swiss", "round-robin"])(
  "at each stage of %s with 40, the slides hold all that is due, in type no smaller than 24 px",
  (format) => {
    for (const state of statesOf(format, 40)) {
      const slides = slidesOf(state);
      const contests = slides.flatMap(({ contests = [], trees = [] }) => [
        ...contests,
        ...trees.flatMap(({ nodes }) => nodes.map(({ contest }) => contest)),
      ]);
      const due = state.ready.filter(({ stage }) => format !== "round-robin" || stage === state.currentStage);
      expect(contests.map(({ id }) => id)).toEqual(expect.arrayContaining(due.map(({ contest }) => contest)));
      expect(slides.filter(({ width, height }) => 24 * width > 1920 - 96 || 24 * height > 1080 - 240)).toEqual([]);
    }
  },
);

test("a round robin's cross table is a slide where it fits", () => {
  const [, state] = statesOf("round-robin", 10);
  const kindsWith = (size) => slidesOf(state, size).map(({ kind }) => kind);
  expect(kindsWith({ width: 50, height: 18 })).toEqual(["table", "cross"]);
  expect(kindsWith({ width: 130, height: 66 })).toEqual(["table", "cards"]);
});
