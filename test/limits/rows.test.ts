import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../server/paths.ts";
import { ROWS } from "./page.ts";
import { SUITE_TESTS } from "./suite-tests.ts";
import { TRIALS } from "./trials/index.ts";

test("each row of the page of limits has one trial, and each trial has its row", () => {
  expect(ROWS.map(([row]) => row).sort()).toEqual([...Object.keys(TRIALS), ...Object.keys(SUITE_TESTS)].sort());
});

test("each test that a row names is in the suite", () => {
  const isGone = ([file, title]) => !readFileSync(packagePath(`test/${file}.test.ts`), "utf8").includes(`"${title}"`);
  expect(Object.values(SUITE_TESTS).flat().filter(isGone)).toEqual([]);
});
