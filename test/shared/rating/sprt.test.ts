import { expect, test } from "vitest";
import { intervalOf, sprt, winRateOf } from "../../../shared/rating/sprt.ts";
import { PAIR_MODELS, simulateSprt } from "../../support/sprt.ts";

test.each([
  // A clean sweep is 1.2 times as likely at 60% as at 50%, and 1.2 to the 21st is the first power over 40.
  [[0, 0, 0, 0, 20], null],
  [[0, 0, 0, 0, 21], "first"],
  [[21, 0, 0, 0, 0], "second"],
  // A split pair is at most 0.8 times as likely, and 0.8 to the 14th is the first power under 0.05.
  [[0, 0, 13, 0, 0], null],
  [[0, 0, 14, 0, 0], "even"],
])("the pairs %j give the verdict %s", (counts, verdict) => {
  expect(sprt(counts, 0.1).verdict).toBe(verdict);
});

test("the interval has width even when every pair agrees, and narrows with more of them", () => {
  expect(intervalOf([0, 0, 0, 0, 21])).toEqual([expect.closeTo(Math.exp(-2.5 / 21), 4), 1]);
  const [low, high] = intervalOf([100, 0, 200, 0, 100]);
  expect(winRateOf([100, 0, 200, 0, 100])).toBe(0.5);
  expect([low, high]).toEqual([expect.closeTo(0.46, 2), expect.closeTo(0.54, 2)]);
});

// 150 runs leave a standard error of 1.8 points about 5%. The benchmark makes more.
test.each(Object.keys(PAIR_MODELS))("it errs about one time in twenty when %s", (model) => {
  const equal = simulateSprt(model, 0.5, 150);
  expect(equal.first + equal.second).toBeLessThan(0.09);
  const ahead = simulateSprt(model, 0.6, 150);
  expect(ahead.first).toBeGreaterThan(0.91);
  expect(Math.min(equal.covered, ahead.covered)).toBeGreaterThan(0.9);
});
