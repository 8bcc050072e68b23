import { expect, test } from "vitest";
import { isSealed, seedOf, tournamentState } from "../../../../shared/tournament/tournament.ts";
import { byScores, fixturesOf, playOut, ranking, specOf } from "../../../support/tournament.ts";

const spec = specOf("survival", 3, { maps: [{ name: "a" }, { name: "b" }] });

test("everyone plays the same maps and seeds, alone", () => {
  const { ready } = tournamentState(spec);
  expect(ready.map(({ players, map }) => `${players}${map.name}`)).toEqual(["1a", "2a", "3a", "1b", "2b", "3b"]);
  const seeds = ready.map((fixture) => seedOf(spec, fixture));
  expect(seeds.map((seed) => seeds.indexOf(seed))).toEqual([0, 0, 0, 3, 3, 3]);
});

test("a map's seed stays sealed until everyone has played it", () => {
  const played = tournamentState(spec).ready.slice(0, 5);
  const state = tournamentState(spec, new Map(played.map(({ key }) => [key, byScores([1])])));
  expect(fixturesOf(state).map(({ key }) => isSealed(state, key))).toEqual([false, false, false, true, true, true]);
});

test("the total score ranks, and then the best single one", () => {
  const scores = { 1: [5, 5], 2: [1, 9], 3: [6, 6] };
  const state = playOut(spec, ({ stage, players }) => byScores([scores[players[0]][stage]]));
  expect(ranking(state)).toBe("1:3 2:2 3:1");
  expect(state.standings[1]).toMatchObject({
    figures: { score: 10, map1: 1, map2: 9 },
    tieBreak: "Level on total score; ahead on best single score.",
  });
});
