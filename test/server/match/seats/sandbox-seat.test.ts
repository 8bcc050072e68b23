import { expect, onTestFinished, test } from "vitest";
import { TURN_STEPS } from "../../../../server/sandbox/limits.ts";
import { acting, sandboxOf } from "../../../support/sandbox.ts";

function open(source, options = {}) {
  const sandbox = sandboxOf(source, options);
  onTestFinished(() => sandbox.seat.close());
  return sandbox;
}

/** Runs the view as code, and then answers with the number of turns that it remembers. */
const OBEDIENT = acting(
  "context.memory.turns = (context.memory.turns ?? 0) + 1; await eval(view); return context.memory.turns;",
  "async",
);

test("a bot answers with its action, its notes and the budget that it used", async () => {
  const { turn } = open(acting('context.debug("hm"); return [view, context.budgetLeft(), context.timeLeftMs()];'));
  expect(await turn("é🐭")).toEqual({
    id: 1,
    action: ["é🐭", TURN_STEPS - 10_000, 300],
    debug: { text: "hm", dots: [], lines: [] },
    budget: { used: 10_000, allowed: TURN_STEPS },
  });
});

test("nothing of the host is in reach", async () => {
  const names = ["process", "require", "fetch", "setTimeout", "WebAssembly", "std", "os", "guest"];
  const sandbox = open(
    acting(
      'await import("node:fs").catch(console.log); return view.filter((name) => name in console.log.constructor("return this")());',
      "async",
    ),
  );
  expect((await sandbox.turn([...names, "Math"])).action).toEqual(["Math"]);
  expect(sandbox.log).toContain('cannot import "node:fs"');
});

test("an error reaches the log with the author's own lines, and costs that turn alone", async () => {
  const source = `interface Shape {
    side: number;
  }
  const area = (shape: Shape): number => shape.side ** 2;
  export default {
    act(view: Shape) {
      return 1 + area(view);
    },
  };`;
  const sandbox = open(source);
  expect(await sandbox.turn(null)).toMatchObject({ action: null });
  expect(sandbox.log).toBe(
    "TypeError: cannot read property 'side' of null\n    at line 4, in area\n    at line 7, in act\n",
  );
  expect((await sandbox.turn({ side: 3 })).action).toBe(10);
});

test("the log shows values, and is cut short each turn", async () => {
  const sandbox = open(OBEDIENT);
  await sandbox.turn('for (let i = 0; i < 1e4; i++) console.log("flood")');
  expect(sandbox.log).toBe(`${"flood\n".repeat(666)}floo… (the rest is left out)\n`);
  sandbox.log = "";
  await sandbox.turn(
    'console.error("a", 1n, structuredClone({ b: ["c", new Map([[1, new Set([2])]]), Int8Array.of(3)] }))',
  );
  expect(sandbox.log).toBe('a 1 {b: ["c", Map {1 => Set [2]}, [3]]}\n');
});

test.each([
  ["an endless loop", "for (;;) try { for (;;); } catch {}", "used up its budget of 3,000,000 steps", 3],
  ["a regular expression that never ends", '/(a+)+$/.test("a".repeat(60) + "b")', "used up its budget", 3],
  ["a promise that never settles", "new Promise(() => {})", "promise that never settles", 3],
  ["a memory hog", "const all = []; for (;;) try { all.push(new Int8Array(1e6)); } catch {}", "more than 64 MB", 1],
  ["a slow built-in function", "[].indexOf.call({ length: 2 ** 40 }, 1)", "still running after 2 s", 1],
])("%s is stopped, and the bot plays on", async (_, code, cause, remembered) => {
  const { turn } = open(OBEDIENT);
  await turn("");
  expect((await turn(code)).stopped).toContain(cause);
  expect(await turn("")).toMatchObject({ id: 3, action: remembered });
});

test("recursion goes thousands deep, and beyond that is an error like any other", async () => {
  const sandbox = open(OBEDIENT);
  const dive = (depth) => sandbox.turn(`(function dive(depth) { if (depth > 0) dive(depth - 1); })(${depth})`);
  expect((await dive(4000)).action).toBe(1);
  expect((await dive(1e9)).action).toBe(null);
  expect((await sandbox.turn('eval("(".repeat(1e6))')).action).toBe(null);
  expect(sandbox.log.match(/stack overflow/g)).toHaveLength(2);
  expect((await dive(1)).action).toBe(4);
});

test("a bot may keep 50 MB, and leave large cycles behind each turn", async () => {
  const { turn } = open(OBEDIENT);
  await turn("globalThis.kept = new Int8Array(50e6)");
  for (let turns = 2; turns < 100; turns++) {
    expect((await turn("const cycle = { cells: new Int8Array(2e5) }; cycle.self = cycle")).action).toBe(turns);
  }
});

test("an answer that is no JSON, too large or forged harms nobody else", async () => {
  const sandbox = open(acting("return eval(view);"));
  expect((await sandbox.turn("1n")).action).toBe(null);
  expect(sandbox.log).toContain("The action is not JSON");
  expect((await sandbox.turn('"x".repeat(2e6)')).stopped).toContain("over the limit of 1 MB");
  const forged = await sandbox.turn(`JSON.stringify = () => '{"id":9,"action":1,"budget":0,"stopped":"no"}'`);
  expect(forged).toEqual({ id: 3, action: 1, budget: { used: 10_000, allowed: TURN_STEPS } });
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
