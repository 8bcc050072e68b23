import { expect, test } from "vitest";
import { forfeitResult } from "../../../shared/tournament/state.ts";
import { byScores, contestsOf, playOut, specOf } from "../../support/tournament.ts";

/** Each match is its scores by entrant, where "-" is a forfeit, and "x" one by removal. */
function contestOf(format, matches, settings = {}) {
  const script = matches.split(", ").map((match) => match.split(" "));
  const asked = [];
  const state = playOut(specOf(format, script[0].length, settings), (fixture) => {
    const scores = fixture.players.map((player) => script[asked.length][player - 1]);
    asked.push(fixture);
    const forfeits = [...scores.keys()].filter((seat) => /^[-x]$/.test(scores[seat]));
    const removed = forfeits.filter((seat) => scores[seat] === "x");
    return forfeits.length > 0 ? { ...forfeitResult(scores.length, forfeits), removed } : byScores(scores.map(Number));
  });
  expect(asked).toHaveLength(script.length);
  return { ...contestsOf(state)[0], asked };
}

test.each([
  ["0 1, 0 1", "2", null],
  ["9 0, 0 1, 0 1", "2", null],
  ["1 1, 1 1, 0 1", "2", null],
  ["- 0, - 0", "2", null],
  ["9 0, 0 1, 1 1, 0 1", "2", "the play-off"],
  ["1 0, 0 9, 1 1, 1 1", "2", "total score"],
  ["9 0, - 0, 1 1, 1 1", "2", "fewer forfeits"],
  ["1 1, 1 1, 1 1, 1 1", "1", "seeding"],
  ["- -, - -, - -", "1", "seeding"],
])("the series %s goes to entrant %s (tie-break: %s)", (matches, winner, tieBreak) => {
  expect(contestOf("single-elimination", matches)).toMatchObject({
    winner,
    tieBreak: tieBreak && `Level on points; decided by ${tieBreak}.`,
  });
});

test("with no seeding, the last resort is called a lot", () => {
  const { tieBreak } = contestOf("single-elimination", "1 1", { seeded: false, bestOf: 1, playOffs: 0 });
  expect(tieBreak).toBe("Level on points; decided by the lot drawn at the start.");
});

test("a series swaps seats, and takes a new map and seed for each match", () => {
  const maps = ["a", "b", "c"].map((name) => ({ name }));
  const { asked } = contestOf("single-elimination", "1 0, 0 1, 1 0", { maps });
  expect(asked[1].players).toEqual(asked[0].players.toReversed());
  expect(asked[2].players).toEqual(asked[0].players);
  expect(asked.map(({ map }) => map)).toEqual(maps);
  expect(new Set(asked.map(({ seed }) => seed)).size).toBe(3);
});

test("only those level at the top of a group play off, and the rest may share a place", () => {
  const { winner, asked, slots, fixtures } = contestOf("groups", "2 5 5 2, 0 1 3 0");
  expect(asked[1].players.toSorted()).toEqual(["2", "3"]);
  expect(fixtures.map(({ playOff }) => playOff)).toEqual([false, true]);
  expect([winner, slots.map(({ place }) => place)]).toEqual(["3", [3, 2, 1, 3]]);
});

test("a group of several matches moves everyone through the seats, and adds up opponents beaten", () => {
  const { asked, slots } = contestOf("groups", "3 2 1, 1 3 2, 2 3 3", { bestOf: 3 });
  expect(asked.map(({ players }) => players[0]).sort()).toEqual(["1", "2", "3"]);
  expect(slots.map(({ points }) => points)).toEqual([2, 4.5, 2.5]);
});

test("a forfeit comes last whatever the match's own ranks say", () => {
  const { standings } = playOut(specOf("groups", 3), ({ players }) => ({
    ...byScores(players.map(Number)),
    forfeits: [players.indexOf("3")],
  }));
  expect(standings.map(({ entrant, figures }) => [entrant, figures.score])).toEqual([
    ["2", 2],
    ["1", 1],
    ["3", 0],
  ]);
});

test("a series in a league may be drawn", () => {
  expect(contestOf("round-robin", "9 0, 0 1, 1 1")).toMatchObject({ status: "finished", winner: null });
});

test.each([
  ["single-elimination", "x 0, x 0", null],
  ["single-elimination", "1 0, x -, x -", "Decided by a removal."],
  ["round-robin", "1 0, 0 0, x 0", "Decided by a removal."],
  ["groups", "9 1 0, x 0 1, x 1 0", null],
])("in %s, one who is removed loses whatever its lead: %s", (format, matches, tieBreak) => {
  expect(contestOf(format, matches, { bestOf: 3 })).toMatchObject({ winner: "2", tieBreak });
});
