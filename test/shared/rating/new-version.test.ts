import fc from "fast-check";
import { expect, test } from "vitest";
import { firstRating, RENEWED_SIGMA, rateMatch, renewed, skillOf } from "../../../shared/rating/ladder.ts";
import { BETTER, gainsOfNoChange, matchesToPlace, settledLadders, UNRAISED, WORSE } from "../../support/new-version.ts";

const ladders = settledLadders(15);
const OLD_HAND = { mu: 30, sigma: 1.6 };

test.for([BETTER, WORSE])(
  "a version that goes from place $from to $to is there in under half the matches",
  (change) => {
    expect(matchesToPlace(ladders, change)).toBeLessThan(matchesToPlace(ladders, { ...change, ...UNRAISED }) / 2);
  },
);

test.for([1, 5, 50])("handing in a bot that is no better every %i matches wins nothing, and costs little", (every) => {
  const gains = gainsOfNoChange(ladders, { every });
  expect(gains.highest).toBeLessThan(gainsOfNoChange(ladders, UNRAISED).highest);
  expect(gains.mean).toBeGreaterThan(-3);
});

test("after any history, a change leaves the skill as it is, and two are as one", () => {
  const steps = fc.array(fc.constantFrom("change", [1, 2], [1, 2], [2, 1], [1, 1]), { maxLength: 150, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom(OLD_HAND, firstRating()), steps, (start, history) => {
      const rating = history.reduce(
        (now, step) => (step === "change" ? renewed(now) : rateMatch([now, OLD_HAND], step)[0]),
        start,
      );
      expect(skillOf(renewed(rating))).toBe(skillOf(rating));
      expect(renewed(renewed(rating))).toEqual(renewed(rating));
      expect(renewed(rating)).toMatchObject({ mu: rating.mu, sigma: Math.max(rating.sigma, RENEWED_SIGMA) });
    }),
  );
});

test("a new version's first win earns no skill, and its first loss costs more than the old one's would", () => {
  const skillAfter = (rating, ranks) => skillOf(rateMatch([rating, OLD_HAND], ranks)[0]);
  expect(skillAfter(renewed(OLD_HAND), [1, 2])).toBe(skillOf(OLD_HAND));
  expect(skillAfter(renewed(OLD_HAND), [2, 1])).toBeLessThan(skillAfter(OLD_HAND, [2, 1]));
});

test("once a worse version is known to be worse, a lucky next one cannot have the old skill back", () => {
  const fallen = { mu: 20, sigma: 2.5, proven: OLD_HAND };
  expect(skillOf(rateMatch([renewed(fallen), OLD_HAND], [1, 2])[0])).toBe(skillOf(fallen));
});
