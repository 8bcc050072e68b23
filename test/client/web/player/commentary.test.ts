import { expect, test } from "vitest";
import { scripted } from "../../../support/frames.ts";

const renderer = { describe: (line) => line };
const told = (rounds, script) =>
  scripted(renderer, rounds, script)
    .commentary.latest(rounds, 20)
    .map(({ round, words, times }) => `R${round} ${words.map((word) => word.seat ?? word).join("")} ×${times}`);

/** The frame after `round - 1`, in which the seats took turns. */
const byTurns = (round, status = "ok") => ({
  toMove: [round % 2],
  statuses: round % 2 ? [status, "out"] : ["out", "ok"],
});

test.each([
  ["has toMove", byTurns],
  ["only pretends to have turns", () => ({})],
])("equal moves stay apart and in order, in a game that %s", (_, turns) => {
  const script = (round) => ({ ...turns(round), events: [{ words: [round === 3 ? "drops in 4" : "drops in 3"] }] });
  expect(told(4, script)).toEqual(["R3 drops in 3 ×1", "R2 drops in 4 ×1", "R1 drops in 3 ×1", "R0 drops in 3 ×1"]);
});

test("a line that asks to merge does so, for two seconds", () => {
  const script = (round) => ({ events: [1, 3, 5, 40].includes(round) ? [{ words: ["bump"], merge: true }] : [] });
  expect(told(40, script)).toEqual(["R39 bump ×1", "R4 bump ×3"]);
});

test("a seat's misses merge however long it waits between its turns", () => {
  const script = (round) => ({ statuses: round % 30 === 1 ? ["late", "out"] : ["out", "ok"] });
  expect(told(70, script)).toEqual(["R60 0 missed the deadline ×3"]);
});

test.each([
  ["has toMove", byTurns],
  ["only pretends to have turns", () => ({})],
])("a lead is told only once it outlasts the replies, in a game that %s", (_, turns) => {
  const scoresIn = (round) => (round < 4 ? [0, 0] : round === 80 ? [0, 9] : round > 60 || round % 2 ? [2, 1] : [1, 2]);
  const script = (round) => ({ ...turns(round), scores: scoresIn(round), events: [{ words: ["moves"] }] });
  const { keyLines } = scripted(renderer, 80, script).commentary;
  expect(keyLines.map(({ round, words }) => [round, ...words])).toEqual([[63, { seat: 0 }, " holds the lead"]]);
});
