import { expect, test } from "vitest";
import { acting } from "../../../support/sandbox.ts";
import { open, SHORT } from "./support.ts";

/** A bot that runs `lib/é.ts`, whose own lines start at 2. */
const importing = (body, kind = "") => ({
  "bot.ts": `import { run } from "./lib/é.ts"; ${acting("return run();")}`,
  "lib/é.ts": `import { maze } from "ringside"; export ${kind} function run() {\n${body}\n}`,
});

test.each([
  ["\nnull.x;", "TypeError: cannot read property 'x' of null"],
  ['for (let i = 0; i < 999; i++) console.log("flood");\nthrow new Error("one\\ntwo");', "Error: one\ntwo"],
  ['class Own extends Error {}\nthrow new Own("own");', "Error: own"],
  ['try { throw 1; } catch {}\nthrow "text";', "Uncaught 'text'"],
  ["\nthrow { code: 7 };", "Uncaught {code: 7}"],
  ["\nthrow null;", "Uncaught null"],
  ["\nreturn Promise.reject(5);", "Uncaught 5"],
  ["return new Promise((_, no) =>\nno(5));", "Uncaught 5"],
  ["\nmaze.distances(null);", "TypeError: cannot read property 'map' of null"],
  ["\nreturn { toJSON: () => null.x };", "The action is not JSON: cannot read property 'x' of null"],
])("what is thrown travels with its file and line: %s", async (body, message) => {
  const answer = await open(importing(body)).turn();
  expect(answer).toMatchObject({ action: null, error: { message, file: "lib/é.ts", line: 3 } });
  expect(answer.stopped).toBeUndefined();
});

test("the log names the other files, and the next turn has no error", async () => {
  const sandbox = open(importing("if (!globalThis.once) { globalThis.once = true; null.x; }"));
  await sandbox.turn();
  expect(sandbox.log).toContain("of null\n    at lib/é.ts, line 2, in run\n    at line 2, in act\n");
  expect((await sandbox.turn()).error).toBeUndefined();
});

test("what has no line of its own is put at `act`", async () => {
  const { turn } = open(`\n\n${acting("return eval(view);")}`);
  const place = { file: "bot.ts", line: 3 };
  expect((await turn("new Promise(() => {})")).error).toMatchObject(place);
  expect((await turn("1n")).error).toEqual({ message: expect.stringMatching(/^The action is not JSON/), ...place });
});

test.each([
  ["let a = Math.abs(1);\n// for\nwhile (true) {}\nMath.abs(a);", [4]],
  ["function other() { for (;;); }\n\nfor (;;);", [4]],
  ["Math.abs(1);\n\nlet i = 0;\nwhile (i < 1) {}\nfor (;;);", [5]],
  ["for (let i = 0; i < 3; i++);\n\ndo {} while (true);", [4]],
  ["let n = 0;\n\nwhile (true) {\nn++;\n}", [4, 5]],
  ["const dive = (n) =>\nn && dive(n - 1) + dive(n - 1);\ndive(999);", [3]],
  ["const grid = Array(99).fill(Array(99).fill(maze.FLOOR));\n\nfor (;;) maze.distances(grid, { x: 0, y: 0 });", [4]],
  ["\nfor (;;) await null;", [3]],
  ["\nfor (;;) try { await (async () => { while (true) {} })(); } catch {}", [3]],
])("a bot that never ends is stopped at its line: %s", async (body, lines) => {
  const { turn } = open(importing(body, "async"), SHORT);
  for (let round = 0; round < 4; round++) {
    const { file, line } = (await turn()).error;
    expect([file, line]).toEqual(["lib/é.ts", expect.toBeOneOf(lines)]);
  }
});

test("a hoarder is stopped at its line", async () => {
  const { error } = await open(acting("const all = [];\nfor (;;) all.push(new Int8Array(1e6));")).turn();
  expect(error).toEqual({ message: "it needed more than 64 MB of memory", file: "bot.ts", line: 3 });
});
