import fc from "fast-check";
import { expect, test } from "vitest";
import { groupSizes } from "../../../../shared/tournament/formats/groups.ts";
import { planOf } from "../../../../shared/tournament/plan.ts";
import { allDrawn, drawing, playOut, ranking, specOf } from "../../../support/tournament.ts";

const sizesOf = (count, advanceRatio) =>
  planOf(specOf("groups", count, { advanceRatio })).stages.map(({ sizes }) => sizes);

test.each([
  [31, 4, "8,8,8,7 4"],
  [40, 4, "4,4,4,4,4,4,4,4,4,4 5,5 2"],
  [2, 4, "2"],
  [7, 4, "7"],
  [8, 4, "4,4 2"],
  [15, 4, "5,5,5 3"],
  [16, 4, "4,4,4,4 4"],
  [7, 2, "4,3 2"],
  [28, 3, "4,3,3,3,3,3,3,3,3 3,3,3 3"],
])("%i entrants at a ratio of %i play in %s", (count, ratio, stages) => {
  expect(sizesOf(count, ratio).join(" ")).toBe(stages);
});

function breachesOf(field, ratio) {
  const sizes = groupSizes(field, ratio);
  const n = [...Array(11).keys()].find((n) => ratio ** (n + 1) <= field && field < 2 * ratio ** (n + 1));
  const rules = {
    "the number of groups": sizes.length === (n === undefined ? Math.max(1, Math.floor(field / ratio)) : ratio ** n),
    "everyone plays": sizes.reduce((sum, size) => sum + size) === field,
    "larger ones first": sizes.every((size, group) => group === 0 || size <= sizes[group - 1]),
    "as equal as possible": sizes[0] - sizes.at(-1) <= 1,
    "2 to twice the ratio": sizes.at(-1) >= 2 && sizes[0] <= 2 * ratio,
  };
  return Object.keys(rules).flatMap((rule) => (rules[rule] ? [] : `${field} entrants: ${rule}`));
}

test.each([2, 3, 4, 5, 6, 7, 8])("at a ratio of %i, the groups of every field up to 1,024 follow the rule", (ratio) => {
  expect(Array.from({ length: 1023 }, (_, index) => breachesOf(index + 2, ratio)).flat()).toEqual([]);
});

const fields = [fc.integer({ min: 2, max: 1024 }), fc.integer({ min: 2, max: 8 })];

test("everyone plays, and one is champion", () => {
  const property = fc.property(...fields, (count, advanceRatio) => {
    const { standings } = playOut(specOf("groups", count, { advanceRatio, playOffs: 0 }), allDrawn);
    expect(standings.filter(({ figures }) => figures.played > 0)).toHaveLength(count);
    expect(standings.filter(({ rank }) => rank === 1)).toHaveLength(1);
  });
  fc.assert(property, { seed: 1, numRuns: 15, examples: [[1024, 2]] });
});

test("top seeds are kept apart, and those who went out in the same place share a rank", () => {
  const state = playOut(specOf("groups", 9));
  expect(drawing(state)).toEqual(["Group stage 1: 1-4-5-8-9 2-3-6-7", "Final: 1-2"]);
  expect(ranking(state)).toBe("1:1 2:2 3:3 3:4 5:5 5:6 7:7 7:8 9:9");
});
