import { expect, test } from "vitest";
import { InputError } from "../../../shared/errors.ts";
import maze from "../../../shared/games/maze/index.ts";
import { checkTournament, specifyTournament } from "../../../shared/tournament/check.ts";
import { durationOf, planOf } from "../../../shared/tournament/plan.ts";
import { specOf } from "../../support/tournament.ts";

const seating = (min, max) => ({ ...maze, name: "tag", seats: { min, max, usual: min } });

test.each([
  ["takes 2 to 1024 entrants, not 1", () => specOf("swiss", 1)],
  ["takes 2 to 1024 entrants, not 1025", () => specOf("swiss", 1025)],
  ["at most 128 entrants, not 129: use swiss", () => specOf("round-robin", 129)],
  ['format is "league", but must be one of "groups"', () => specOf("league", 4)],
  ["advanceRatio is 1, but must be at least 2", () => specOf("groups", 4, { advanceRatio: 1 })],
  ["Entrants 1 and 3", () => specifyTournament({ format: "swiss", entrants: ["a", "b", "a"], seed: "1" })],
  [
    "31 entrants make a group of 8, but tag takes at most 7",
    () => checkTournament(seating(2, 7), specOf("groups", 31)),
  ],
  [
    "40 entrants make a group of 2, but tag takes at least 3",
    () => checkTournament(seating(3, 8), specOf("groups", 40)),
  ],
  ["two cannot play off", () => checkTournament(seating(3, 8), specOf("groups", 16))],
  [
    "survival has one bot in a match, but tag takes at least 2",
    () => checkTournament(seating(2, 2), specOf("survival", 4)),
  ],
  ["swiss has two bots in a match, but tag takes at most 1", () => checkTournament(seating(1, 1), specOf("swiss", 4))],
  ['has no map named "moon"', () => checkTournament(maze, specOf("swiss", 4, { maps: [{ name: "moon" }] }))],
  ['has no field "speed"', () => checkTournament(maze, specOf("swiss", 4), { options: { speed: 1 } })],
])("refuses before the start: %s", (cause, attempt) => {
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(cause);
});

test("a plan counts the fewest and most matches, with the play-offs and the reset", () => {
  // 22 series of two or three matches and a play-off, and perhaps a reset.
  expect(planOf(specOf("double-elimination", 12))).toMatchObject({ matches: { min: 44, max: 92 }, longestChain: 44 });
});

test("the longest time allows for every round, bank and wait", () => {
  const clock = { tickMs: 10, deadlineMs: 50, lagCapMs: 5, startupMs: 1000, bankMs: 200, graceMs: 300 };
  expect(durationOf(maze, specOf("swiss", 4), { options: { rounds: 100 }, clock })).toEqual({
    promptMs: 6 * 1000,
    oneByOneMs: 12 * 1000,
    slowestMs: 6 * (5500 + 1000 + 2 * 500),
  });
});
