import { expect, test } from "vitest";
import { tournamentState } from "../../../../shared/tournament/tournament.ts";
import {
  byScores,
  chaos,
  contestsOf,
  drawing,
  favouritesWin,
  playOut,
  ranking,
  specOf,
} from "../../../support/tournament.ts";

test("the top seeds get the byes and meet last", () => {
  const spec = specOf("single-elimination", 6);
  expect(drawing(tournamentState(spec))).toEqual(["Quarter-finals: 1 4-5 2 3-6", "Semi-finals: 1-? 2-?", "Final: ?-?"]);
  expect(ranking(playOut(spec))).toBe("1:1 2:2 3:3 3:4 5:5 5:6");
});

test("an entrant is done as soon as it is out", () => {
  const spec = specOf("single-elimination", 4, { bestOf: 1 });
  const [first] = tournamentState(spec).ready;
  const { standings } = tournamentState(spec, new Map([[first.key, favouritesWin(first)]]));
  expect(standings.filter(({ done }) => done).map(({ entrant }) => entrant)).toEqual(["4"]);
});

test("twelve in double elimination, with those who drop sent away from the ones they beat", () => {
  const state = playOut(specOf("double-elimination", 12));
  expect(drawing(state)).toEqual([
    "Winners' round 1: 1 8-9 4 5-12 2 7-10 3 6-11",
    "Winners' round 2: 1-8 4-5 2-7 3-6",
    "Losers' round 1: 6-9 7-12 5-10 8-11",
    "Losers' round 2: 6-7 5-8",
    "Winners' round 3: 1-4 2-3",
    "Losers' round 3: 3-6 4-5",
    "Losers' round 4: 3-4",
    "Winners' final: 1-2",
    "Losers' final: 2-3",
    "Grand final: 1-2",
  ]);
  expect(ranking(state)).toBe("1:1 2:2 3:3 4:4 5:5 5:6 7:7 7:8 9:9 9:10 9:11 9:12");
});

test.each([
  ["121", "1:1 2:2"],
  ["122", "1:2 2:1"],
])("the grand final is reset when the losers' side wins it (winners: %s)", (winners, ranks) => {
  const state = playOut(specOf("double-elimination", 2), ({ stage, players }) =>
    byScores(players.map((player) => Number(player === winners[stage]))),
  );
  expect(state.stages.map(({ title }) => title)).toEqual(["Winners' final", "Grand final", "Grand final reset"]);
  expect(ranking(state)).toBe(ranks);
});

test.each([
  ["single-elimination", 1],
  ["double-elimination", 2],
])("in %s all but the champion lose exactly %i series", (format, lives) => {
  for (const count of [...Array(32).keys()].map((index) => index + 2).concat(257)) {
    const state = playOut(specOf(format, count, { bestOf: 1, seed: `${count}` }), chaos);
    const losers = contestsOf(state).flatMap(({ slots }) => slots.filter(({ place }) => place === 2));
    const [champion, ...rest] = state.standings.map(
      (own) => losers.filter(({ entrant }) => entrant === own.entrant).length,
    );
    expect(champion).toBeLessThan(lives);
    expect(new Set(rest)).toEqual(new Set([lives]));
  }
});
