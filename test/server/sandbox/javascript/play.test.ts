import { expect, test } from "vitest";
import { longTest } from "../../../support/needs.ts";
import { acting } from "../../../support/sandbox.ts";
import { fixture, OBEDIENT, open, SHORT } from "./support.ts";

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
  ["an endless loop", "for (;;) try { for (;;); } catch {}", "used up its budget of 300,000 steps", 3],
  ["a regular expression that never ends", '/(a+)+$/.test("a".repeat(60) + "b")', "used up its budget", 3],
  ["a promise that never settles", "new Promise(() => {})", "promise that never settles", 3],
  ["a memory hog", "const all = []; for (;;) try { all.push(new Int8Array(1e6)); } catch {}", "more than 64 MB", 1],
  [
    "a loop that catches its stop",
    "(async () => { for (;;) await (async () => { for (;;); })().catch(() => {}); })()",
    "its budget",
    3,
  ],
  ["a loop whose stop a promise takes", "for (;;) new Promise(() => { for (;;); })", "its budget", 3],
  ["a job that starts two more", "(function more() { Promise.resolve().then(more).then(more); })()", "its budget", 3],
  [
    "a loop over the promise queue",
    "for (let i = 0; i < 999; i++) Promise.resolve().then(() => { for (;;); })",
    "its budget",
    3,
  ],
])("%s is stopped, and the bot plays on", async (_, code, cause, remembered) => {
  const { turn } = open(OBEDIENT, SHORT);
  await turn("");
  expect((await turn(code)).stopped).toContain(cause);
  expect(await turn("")).toMatchObject({ id: 3, action: remembered });
});

test("recursion goes thousands deep, and beyond that is an error or a stop, never the thread's own limit", async () => {
  const sandbox = open(OBEDIENT);
  const dive = (depth) => sandbox.turn(`(function dive(depth) { if (depth > 0) dive(depth - 1); })(${depth})`);
  expect((await dive(4000)).action).toBe(1);
  expect((await dive(1e9)).action).toBe(null);
  expect((await sandbox.turn('JSON.parse("[".repeat(1e6))')).action).toBe(null);
  expect(sandbox.log.match(/stack overflow/g)).toHaveLength(2);
  expect((await dive(1)).action).toBe(4);
  expect((await sandbox.turn('eval("(".repeat(1e6))')).stopped).toContain("nested too deeply");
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
  expect(forged).toEqual({ id: 3, action: 1, budget: { used: 10_000, allowed: 3_000_000 } });
});

test("a bot that catches its stop loses that turn alone", async () => {
  const { turn } = open({ "bot.js": fixture("bot-catches-stop.js") });
  const answers = [await turn(), await turn(), await turn(), await turn()];
  expect(answers.map(({ action, error }) => action ?? error.line)).toEqual(["EAT", 1, "EAT", "EAT"]);
  expect(answers[2].budget.used).toBe(10_000);
});

longTest("built-in functions that get too much to do are stopped at their line, by a count", async () => {
  const { turn } = open(
    acting("const big = 7n ** 20000n;\nwhile (view--) try { big * big; } catch {}\nreturn 1;"),
    SHORT,
  );
  expect(await turn(1e4)).toMatchObject({
    stopped: expect.stringMatching(
      /at line 3: it gave built-in functions too much to do.* 100,000,000,000 instructions/,
    ),
    budget: { used: 300_000 },
  });
  expect((await turn(1)).action).toBe(1);
});

test("a bot that keeps nothing is not stopped for its garbage", async () => {
  const { turn } = open({ "bot.js": fixture("bot-garbage.js") });
  for (let round = 0; round < 3; round++) expect((await turn()).action).toBe("EAT");
});

test.each([
  ["typed arrays beside 50 MB", "globalThis.kept = new Int8Array(50e6);", 200, "new Int8Array(1e6)"],
  ["blocks of over half the memory", "", 5, "new Int8Array(40e6)"],
  ["strings", "", 100, '"x".repeat(1000).repeat(1000)'],
  ["arrays that grow", "", 10, "Array(1e6).fill(0)"],
  ["small blocks beside 50 MB", "globalThis.kept = new Int8Array(50e6);", 20_000, "new Int8Array(8000)"],
])("garbage in cycles is collected within a turn: %s", async (_, first, times, value) => {
  const litter = `function litter() { const cycle = { value: ${value} }; cycle.self = cycle; }`;
  const answer = await open(OBEDIENT).turn(`${first} ${litter} for (let i = 0; i < ${times}; i++) litter();`);
  expect(answer).toMatchObject({ action: 1 });
});
