import { expect, test } from "vitest";
import { acting } from "../../../support/sandbox.ts";
import { OBEDIENT, open } from "../../sandbox/javascript/support.ts";

const TURN_STEPS = 3_000_000;

test("a bot answers with its action, its notes and the budget that it used", async () => {
  const { turn } = open(acting('context.debug("hm"); return [view, context.budgetLeft(), context.timeLeftMs()];'));
  expect(await turn("é🐭")).toEqual({
    id: 1,
    action: ["é🐭", TURN_STEPS - 10_000, 300],
    debug: { text: "hm", dots: [], lines: [] },
    budget: { used: 10_000, allowed: TURN_STEPS },
  });
});

test("after five stopped turns in a row, and no fewer, the bot idles for the match", async () => {
  const { turn } = open(OBEDIENT);
  const stop = async (times) => {
    for (let left = times; left > 0; left--) await turn("new Promise(() => {})");
  };
  await stop(4);
  expect((await turn("")).action).toBe(5);
  await stop(5);
  expect((await turn("")).stopped).toContain("idles for the match");
});

test("a bot that does not load still answers, with the cause", async () => {
  expect((await open("\nnull.x;").turn()).stopped).toContain("did not load. Line 2: TypeError");
});

test("a game scales the budget, up to a ceiling, and a bot that watches it is never stopped", async () => {
  const game = { budgetScale: (view) => view };
  const { turn } = open(acting("while (context.budgetLeft() > 0); return 1;"), { game });
  expect(await turn(0.1)).toMatchObject({ action: 1, budget: { used: 300_000, allowed: 300_000 } });
  expect(await turn(99)).toMatchObject({ action: 1, budget: { allowed: 6_000_000 } });
});

test("the same turns rebuild the same bot, alone or in a crowd, down to its clocks and where it was stopped", async () => {
  const source = `let count = Math.random();
    ${acting(`if (view) for (;;) count++;
      for (const from = Date.now(); Date.now() < from + 3; ) count++;
      return [count, Math.random(), context.random(), new Date(), performance.now(), context.timeLeftMs()];`)}`;
  async function history(botSeed) {
    const { turn } = open(source, { botSeed });
    return [await turn(false), await turn(true), await turn(false)];
  }
  const alone = await history("one");
  expect(alone[2].action[0]).toBeGreaterThan(1e6);
  const [other, ...crowd] = await Promise.all(["two", "one", "one"].map(history));
  expect(crowd).toEqual([alone, alone]);
  expect(other[0].action[1]).not.toBe(alone[0].action[1]);
});

test("a seat can be closed in the middle of a turn", async () => {
  const { seat, turn } = open(OBEDIENT);
  await turn("");
  const answers = [];
  seat.on("answer", (answer) => answers.push(answer));
  const begun = new Promise((resolve) => seat.once("log", resolve));
  turn("console.log(); [].indexOf.call({ length: 2 ** 40 }, 1)");
  await begun;
  await seat.close();
  expect((await open(OBEDIENT).turn("")).action).toBe(1);
  expect(answers).toEqual([]);
});
