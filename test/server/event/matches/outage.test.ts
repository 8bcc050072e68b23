import { expect, test } from "vitest";
import { Outage } from "../../../../server/event/matches/outage.ts";

/** Each moment is a time in seconds and the bots that are there. Gives those still lost after the last. */
function lostAfter(...moments) {
  const outage = new Outage();
  for (const [seconds, present] of moments) outage.observe(new Set(present), seconds * 1000);
  return [...outage.lost].sort().join("");
}

test.for([
  [
    "most drop within seconds",
    [
      [0, "abcde"],
      [1, "abc"],
      [3, "ab"],
    ],
    "cde",
  ],
  [
    "half drop",
    [
      [0, "abcdef"],
      [1, "abc"],
    ],
    "",
  ],
  [
    "both of two drop",
    [
      [0, "ab"],
      [1, ""],
    ],
    "",
  ],
  [
    "they leave one by one",
    [
      [0, "abcd"],
      [10, "abc"],
      [20, "ab"],
      [30, "a"],
      [40, ""],
    ],
    "",
  ],
  [
    "all come back",
    [
      [0, "abc"],
      [1, ""],
      [9, "abc"],
    ],
    "",
  ],
  [
    "one is slow to come back",
    [
      [0, "abc"],
      [1, ""],
      [9, "ab"],
      [20, "ab"],
    ],
    "c",
  ],
  [
    "one never comes back",
    [
      [0, "abc"],
      [1, ""],
      [9, "ab"],
      [24, "ab"],
    ],
    "",
  ],
  [
    "most never come back",
    [
      [0, "abc"],
      [1, ""],
      [9, "a"],
      [999, "a"],
    ],
    "bc",
  ],
])("%s", ([, moments, lost]) => {
  expect(lostAfter(...moments)).toBe(lost);
});
