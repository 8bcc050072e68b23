import { expect, test } from "vitest";
import { differenceIn, outcomeInWords, sameness } from "../../../../server/commands/match/workbench/difference.ts";

const round = (actions, { status = "ok", digest = "a", map = null } = {}) => ({
  spec: { players: ["ada", "bob"], map },
  journal: [{ round: 0, actions, digest, receipts: [{ status }, { status: "ok" }] }],
});
const army = (dir) => Object.fromEntries([3, 5, 8, 9].map((id) => [id, [{ do: "move", dir: id === 8 ? dir : "N" }]]));

test.for([
  [round(["UP", "UP"]), round(["UP", "EAT"]), 'bob plays "UP" in place of "EAT".'],
  [round(["UP", "UP"]), round(["EAT", "EAT"]), 'ada plays "UP" in place of "EAT". 1 other bot also changed.'],
  [round([null, "UP"], { status: "late" }), round(["UP", "UP"]), 'ada plays nothing (late) in place of "UP".'],
  [
    round([army("E"), null]),
    round([army("W"), null]),
    'ada plays [{"do":"move","dir":"E"}] in place of [{"do":"move","dir":"W"}] at action[8].',
  ],
  [round([null, null], { digest: "b", map: { text: "#" } }), round([null, null]), "the map has changed."],
])("a difference says whose action it is, and quotes only the part that changed (%#)", ([now, before, words]) => {
  expect(differenceIn(now, before)).toEqual({ round: 0, words: `Play first differs in round 0: ${words}` });
});

test("the order of an action's keys is no difference", () => {
  expect(differenceIn(round([{ a: 1, b: 2 }, null]), round([{ b: 2, a: 1 }, null]))).toBeUndefined();
});

test("a match that was cut short vouches only for the rounds that it had", () => {
  const before = round([null, null]);
  expect(sameness({ journal: Array(9) }, before).words).toMatch("the same for the 1 round that");
});

test("an outcome names the new winner, and the author's bot first", () => {
  const result = (winner, ...scores) => ({
    winner,
    rounds: 9,
    players: scores.map((score, seat) => ({ name: ["house", "ada"][seat], score, rank: seat === winner ? 1 : 2 })),
  });
  expect(outcomeInWords(result(1, 3, 4.5), result(0, 3, 2), (seat) => seat === 1)).toBe(
    "Now ada wins. ada: rank 2 → 1, score 2 → 4.5. house: rank 1 → 2.",
  );
  expect(outcomeInWords(result(0, 3, 2), result(0, 3, 2), () => true)).toBe("The result is the same.");
});
