import { expect, test } from "vitest";
import { Comparison } from "../../../server/commands/compare/comparison.ts";
import { NO_FAULTS, python } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { pythonTest } from "../../support/needs.ts";

const compare = (line, options) =>
  ringside(["compare", "maze", ...`${line} --map small --rounds 40 --seed 1`.split(" ")], options);

const won = (seat, digest = "same") => ({
  digest,
  players: [0, 1].map((own) => ({ rank: own === seat ? 1 : 2, faults: { late: own, invalid: 0, skipped: 0 } })),
});

test("matches count in pairs, in the order that they were called, with the seats swapped back", () => {
  const comparison = new Comparison({ margin: 0.1 });
  comparison.add(2, won(0));
  comparison.add(3, won(0));
  comparison.add(1, won(1));
  expect(comparison.pairs).toBe(0);
  comparison.add(0, won(0));
  expect(comparison).toMatchObject({
    counts: [0, 0, 1, 0, 1],
    outcomes: ["wins", "wins", "wins", "losses"],
    faults: [{ late: 2 }, { late: 2 }],
    isRepetitive: true,
  });
  comparison.add(4, won(0));
  comparison.add(5, won(0, "other"));
  expect(comparison.isRepetitive).toBe(false);
});

test("a verdict waits until every map has had as many pairs", () => {
  const pairsUntilVerdict = (terms) => {
    const comparison = new Comparison({ margin: 0.1, ...terms });
    for (let number = 0; !comparison.verdict; number++) comparison.add(number, won(number % 2));
    return comparison.pairs;
  };
  expect([{}, { maps: 10 }, { maps: 96 }, { maps: 10, maxPairs: 25 }].map(pairsUntilVerdict)).toEqual([21, 30, 96, 25]);
});

test("bots that play each map alike every time are repetitive", () => {
  const comparison = new Comparison({ margin: 0.1, maps: 2 });
  const isRepetitiveAfter = (digest, pair) => {
    for (const half of [0, 1]) comparison.add(2 * pair + half, won(0, digest));
    return comparison.isRepetitive;
  };
  expect(["a", "b", "a", "c"].map(isRepetitiveAfter)).toEqual([false, false, true, false]);
});

test("compare stops as soon as the stronger bot is known", async () => {
  const { stdout } = await compare("random greedy --json --jobs 2");
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "second",
    pairs: 21,
    losses: 42,
    winRate: 0,
    interval: [0, 0.1122],
  });
});

pythonTest("compare plays a file as it was at the start", async () => {
  const cwd = scratch({ "bot.py": python("pass", 'open(__file__, "w").write("half an edit")') });
  const { stdout } = await compare("bot.py random --max-pairs 1 --jobs 1 --json", { cwd });
  expect(JSON.parse(stdout).bots[0].faults).toEqual(NO_FAULTS);
});

test("compare says so when the pairs run out first", async () => {
  const { stdout } = await compare("greedy random --max-pairs 3 --jobs 1");
  expect(stdout).toContain("no verdict on greedy and random");
  expect(stdout).toContain("greedy's win rate is 100.0% (95% interval: 43.5% to 100.0%)");
});
