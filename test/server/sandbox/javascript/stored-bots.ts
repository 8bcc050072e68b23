// Bots whose histories, in the first release, are in `test/fixtures/sandbox/histories.json`. Never change either.

/** Counts the steps that are left of the present block. Each call of `Date.now` is exactly one. */
const GAUGE = `function gauge() {
  const times = Array.from({ length: 10_000 }, Date.now);
  return times.lastIndexOf(times[0]);
}`;

/** Its even rounds run the body. Its odd rounds read the gauge, which shows every step that was spent so far. */
const bot = (body, { head = "", kind = "" } = {}) => `${head}
${GAUGE}
let count = 0;
export default {
  ${kind} act(view, context) {
    if (context.round % 2) return [count, gauge(), Date.now(), context.budgetLeft(), context.timeLeftMs()];
    ${body}
  },
};`;

const ASYNC = { kind: "async" };

export const STORED_BOTS = {
  clocks: bot(`while (context.timeLeftMs() > 28) count++;
    while (context.budgetLeft() > 200_000) count++;
    for (const from = performance.now(); performance.now() < from + 2; ) count++;
    return [Math.random(), context.random(), new Date(), String(new Date(0)), /(a+)+$/.test("a".repeat(14) + "b")];`),
  logs: bot(`console.log("a", 1, [2, { b: new Map([[1, new Set([2])]]) }], structuredClone({ c: Int8Array.of(3) }));
    console.error(new RangeError("shown"), gauge, null);
    if (context.round === 2) for (let i = 0; i < 900; i++) console.log("flood", i);`),
  debug: bot(`context.debug("text"); context.debug({ dots: [{ at: [1, 2] }] }); return "EAT";`),
  "throws errors": bot(
    `if (context.round === 0) area(null);
    if (context.round === 2) [1].forEach(() => { throw new Own("two\\nlines"); });
    if (context.round === 4) JSON.parse("{");
    (function dive() { dive(); })();`,
    { head: "const area = (shape: { side: number }) => shape.side ** 2; class Own extends Error {}" },
  ),
  "throws values": bot(`for (let i = 0; i < 99; i++) try { throw i % 2 ? "odd" : i; } catch { count++; }
    if (context.round === 0) throw "text";
    if (context.round === 2) throw { code: 7 };
    if (context.round === 4) return Promise.reject(undefined);
    return new Promise((_, no) => no("rejected"));`),
  "answers badly": bot(`if (context.round === 0) return 1n;
    if (context.round === 2) { const cycle = []; cycle.push(cycle); return cycle; }
    if (context.round === 4) return "x".repeat(2e6);
    return new Promise(() => {});`),
  helpers: bot(
    `const grid = Array.from({ length: 9 }, () => Array(9).fill(maze.FLOOR));
    const army = zombies.perRobot(() => {});
    return [maze.path(grid, { x: 0, y: 0 }, { x: 8, y: 8 }), royale.distance({ x: 0, y: 0 }, { x: 3, y: 4 }), typeof army];`,
    { head: 'import { type Bot, maze, royale, zombies } from "ringside";' },
  ),
  "helpers' errors": bot("maze.distances(null, null);", { head: 'import { maze } from "ringside";' }),
  "unused imports": bot("return new Array<number>(3).length;", {
    head: 'import { Bot, maze } from "ringside"; import fs from "node:fs";',
  }),
  "looks for Node": bot(
    `const fs = await import("node:fs").catch(() => null);
    return [fs, typeof process, typeof URL, typeof TextDecoder, Object.keys(globalThis), new Error().stack.split("\\n")[0]];`,
    ASYNC,
  ),
  types: bot("return [Mood.Calm, Mood[2], Move.Eat, new Point(1).x, <number>count];", {
    head: `enum Mood { Calm, Wild = 2 } const enum Move { Eat = "EAT" } namespace Types { export type Id = number; }
      abstract class Shape { abstract x: number; } class Point extends Shape { constructor(public x: Types.Id) { super(); } }`,
  }),
  awaits: bot(
    `for await (const one of numbers()) count += one;
    return Promise.all([1, 2].map(async (one) => (await one) + (await import("ringside")).maze.RICE));`,
    { ...ASYNC, head: "await null; async function* numbers() { for (let i = 0; i < 150; i++) yield i; }" },
  ),
  overruns: bot(`if (context.round === 0) for (;;) count++;
    if (context.round === 2) for (;;) try { [3, 1, 2].sort((a, b) => (count++, a - b)); } finally { count++; }
    if (context.round === 4) /(a+)+$/.test("a".repeat(60) + "b");
    while (true) {}`),
  "overruns in promises": bot(
    `const spin = async () => { await null; for (;;) count++; };
    if (context.round === 0) for (;;) count++;
    if (context.round === 2) await spin();
    if (context.round === 4) try { await spin(); } catch { count = -count; return "caught"; }
    await Promise.all([spin(), spin(), spin()]);`,
    ASYNC,
  ),
};

/** Its robots walk by the gauge, so a match's digest shows every step that the helpers took. */
export const WALKER = `import { zombies } from "ringside";
${GAUGE}
export default zombies.perRobot((rc) => {
  const direction = zombies.DIRECTIONS[gauge() % 8];
  if (rc.isCoreReady() && rc.canMove(direction)) rc.move(direction);
});`;

/** All that a bot's play shows, but for the wording of a stop. `sandbox` is as `sandboxOf` gives it. */
export async function historyOf(sandbox) {
  const turns = [];
  for (let round = 0; round < 8; round++) {
    sandbox.log = "";
    const { action, debug, budget, stopped } = await sandbox.turn();
    turns.push({ action, debug, used: budget.used, isStopped: stopped !== undefined, log: sandbox.log.slice(-400) });
  }
  return JSON.parse(JSON.stringify(turns));
}
