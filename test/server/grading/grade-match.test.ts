import { expect, test } from "vitest";
import { gradeMatch } from "../../../server/grading/grade-match.ts";
import { takeRemarks } from "../../../server/match/offline/remarks.ts";
import { NO_FAULTS } from "../../support/bots.ts";

const STATUSES = { ".": "ok", t: "ok", l: "late", a: "absent", i: "invalid", o: "out" };

/** `turns` has a letter for each turn of seat 0: fine, threw, late, absent, invalid or out. */
function judged(turns, ranks, seat = 0) {
  const { remarks, watcher } = takeRemarks(ranks.length);
  [...turns].forEach((letter, round) => {
    watcher.answer({ id: round + 1, error: letter === "t" ? { message: "boom" } : undefined }, 0);
    watcher.entry({ round, receipts: ranks.map((_, at) => ({ status: at === 0 ? STATUSES[letter] : "ok" })) });
  });
  const players = ranks.map((rank) => ({ rank, score: 0, faults: NO_FAULTS }));
  return gradeMatch({ result: { players }, remarks }, seat);
}

test.for([
  ["............", [1, 2], "won"],
  ["............", [1, 1], "drawn"],
  ["............", [2, 1], "lost"],
  ["............", [2, 3, 1], "lost"],
  ["..t...l.....", [1, 2], "won"],
  ["........tttt", [1, 2], "won"],
  [".......ttttt", [1, 2], "lost"],
  [".......lllaa", [1, 1], "lost"],
  ["itititi.i.i.", [1, 2], "lost"],
  ["ttoooooooooo", [1, 1], "lost"],
])("turns %s with ranks %j count as %s", ([turns, ranks, outcome]) => {
  expect(judged(turns, ranks).outcome).toBe(outcome);
});

test("a turn that throws is a fault, and a benchmark's crash is noted", () => {
  expect(judged("..t..t......", [1, 2])).toEqual({ outcome: "won", scores: [0, 0], faults: 2 });
  expect(judged("tttt", [2, 1], 1)).toMatchObject({ outcome: "won", benchmarkCrashed: true, faults: 0 });
});
