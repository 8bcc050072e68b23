import { expect, test } from "vitest";
import { stallMeter } from "../../server/stalls.ts";

/** What is told when the beats come after these gaps. A beat is due every 50 ms. */
function told(gaps) {
  const stalls = [];
  const beat = stallMeter((ms) => stalls.push(ms));
  let now = 0;
  beat(now);
  for (const gap of gaps) {
    now += gap;
    beat(now);
  }
  return stalls;
}

const calm = (seconds) => Array(seconds * 20).fill(50);

test.for([
  ["one long stall is told at once", [50, 3050], [3000]],
  ["jitter is no stall", Array(1000).fill(90), []],
  [
    "short stalls add up",
    Array(5)
      .fill([250, ...calm(1)])
      .flat(),
    [1000],
  ],
  [
    "short stalls that are far apart do not",
    Array(9)
      .fill([250, ...calm(5)])
      .flat(),
    [],
  ],
  ["stalls soon after one that was told are told together", [2050, 1050, 1550, ...calm(8)], [2000, 2500]],
])("%s", ([, gaps, expected]) => {
  expect(told(gaps)).toEqual(expected);
});
