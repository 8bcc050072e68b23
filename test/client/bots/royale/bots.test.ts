import { expect, test } from "vitest";
import bots from "../../../../client/bots/royale/index.ts";
import royale from "../../../../shared/games/royale/index.ts";
import { NO_FAULTS } from "../../../support/bots.ts";
import { withFrozenViews } from "../../../support/invariants.ts";
import { longTest } from "../../../support/needs.ts";
import { play } from "../../../support/play.ts";
import { CHI_SQUARED_LIMIT, chiSquared, series } from "../../../support/series.ts";
import charger from "./charger.ts";

const { random, camper, hunter } = bots;

// The seed deals the starts, so one seating a seed is enough.
const wins = async (players, seeds, options) => (await series(royale, players, { seeds, rotations: 1, options })).wins;

test.each([3, 7])("at radius %i, house bots make no fault, leave views alone, and repeat a match", async (radius) => {
  const players = [random, camper, hunter, random, camper, hunter].map(withFrozenViews);
  const { result } = await play(royale, players, { options: { radius } });
  expect(result.players.map(({ faults }) => faults)).toEqual(Array(6).fill(NO_FAULTS));
  expect((await play(royale, players, { options: { radius } })).result).toEqual(result);
});

test("hunter wins at least 70% of matches against three random", async () => {
  expect((await wins([hunter, random, random, random], 20))[0]).toBeGreaterThanOrEqual(14);
});

test("neither hiding nor charging dominates a table of four", async () => {
  const [a, b, c, d] = await wins([camper, camper, charger, charger], 100);
  expect(Math.min(a + b, c + d)).toBeGreaterThanOrEqual(30);
});

test.each([
  ["hiding", camper],
  ["charging", charger],
])("skill beats %s: hunter wins far more than its quarter against three", async (_, rival) => {
  expect((await wins([hunter, rival, rival, rival], 50))[0]).toBeGreaterThanOrEqual(20);
});

longTest("the same bot in every seat wins equally often over 1,000 seeds", async () => {
  // Chargers shoot the first of their targets, so an order by seat would show. The small arena is only for speed.
  const bySeat = await wins(Array(4).fill(charger), 1000, { radius: 3 });
  expect(chiSquared(bySeat)).toBeLessThan(CHI_SQUARED_LIMIT[4]);
});
