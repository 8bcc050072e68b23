import { expect, test } from "vitest";
import { budgetScale } from "../../../../shared/games/zombies/view.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { acting, playSeat, sourceOf } from "../../../support/sandbox.ts";

test.each([
  ["maze", "planner", ["greedy"], { map: { name: "large" }, options: { rounds: 50 } }],
  ["royale", "hunter", ["camper", "random", "hunter"], {}],
  ["zombies", "direwolf", ["random"], { map: { name: "skirmish" }, options: { rounds: 150 } }],
])(
  "in %s, %s submitted as source plays as it does outside, well within the budget",
  async (game, bot, others, request) => {
    const submitted = await playSeat(game, { source: await sourceOf(`${game}/${bot}.ts`) }, others, request);
    expect(submitted.result).toEqual((await playSeat(game, bot, others, request)).result);
    expect(submitted.peakShare).toBeLessThan(0.1);
  },
);

const OPEN_FIELD = `S${".".repeat(200)}\n${`${".".repeat(201)}\n`.repeat(199)}${".".repeat(199)}**`;

test.each([
  ["the usual maze", ["planner"], { options: { rounds: 25 } }],
  ["a crowd", Array(15).fill("greedy"), { options: { rounds: 12 } }],
  ["the longest search", ["greedy"], { map: { name: "open", text: OPEN_FIELD }, options: { rounds: 2 } }],
])("in %s, searcher plays as it does outside, within the budget", async (_, others, request) => {
  const submitted = await playSeat("maze", { source: await sourceOf("maze/searcher.ts") }, others, request);
  expect(submitted.result).toEqual((await playSeat("maze", "searcher", others, request)).result);
  expect(submitted.peakShare).toBeLessThan(0.9);
});

test("loading the rules takes no steps, even at the end of a turn, and a clone and a step take about 100", async () => {
  const body = `if (context.round === 0) while (context.budgetLeft() > 30_000);
    const model = context.model();
    for (let count = 0; count < 10_000 * context.round; count++) model.clone().step(["UP", "LEFT"]);`;
  const { receipts } = await playSeat("maze", { source: acting(body) }, ["greedy"], { options: { rounds: 2 } });
  expect(receipts.map(({ status }) => status)).toEqual(["ok", "ok"]);
  expect(receipts[1].budget.used / 10_000).toBeLessThan(110);
});

test("a search of the whole of the largest maze takes under a quarter of the budget", async () => {
  const source = `import { maze } from "ringside"; ${acting("maze.distances(view.maze, view);")}`;
  const { peakShare } = await playSeat("maze", { source }, [], { options: { width: 201, height: 201, rounds: 1 } });
  expect(peakShare).toBeGreaterThan(0.05);
  expect(peakShare).toBeLessThan(0.25);
});

test("in zombies the budget grows with the team's own robots, and archons and scouts count double", () => {
  const own = ["archon", "scout", "soldier"].map((type) => ({ type, buildTurnsLeft: 0 }));
  expect(budgetScale({ robots: [...own, { type: "archon", buildTurnsLeft: null }] })).toBe(1.05);
});

test("match --sandbox stops an endless bot, shows its log, and refuses what it cannot contain", async () => {
  const cwd = scratch({
    "spin.ts": acting('console.log("spinning");\nfor (;;) Math.abs(1);'),
    "bad.js": "\n}",
  });
  const play = (bot) =>
    ringside(["match", "maze", "--bot", bot, "--bot", "greedy", "--rounds", "20", "--sandbox", "--json"], { cwd });
  const { stdout, stderr } = await play("spin.ts");
  expect(JSON.parse(stdout).players.map(({ faults }) => faults.late)).toEqual([20, 0]);
  expect(stderr).toContain("[spin] spinning");
  expect(stderr).toContain("stopped at line 3: it used up its budget");
  expect(await play("bad.js")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("bad.js: Line 2: SyntaxError"),
  });
  expect(await play("node spin.ts")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching('--sandbox .*"node spin.ts"'),
  });
});
