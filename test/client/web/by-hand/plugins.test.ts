import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { HumanSession } from "../../../../client/web/by-hand/human-session.ts";
import { labelOf } from "../../../../client/web/by-hand/labels.ts";
import { legalActions } from "../../../../client/web/by-hand/legal-actions.ts";
import { matchAgainst } from "../../../../client/web/by-hand/rivals.ts";
import { choicesOf, narrow } from "../../../../client/web/by-hand/taps.ts";
import grid from "../../../../client/web/renderers/grid/index.ts";
import { loadPack } from "../../../../server/games/catalog.ts";
import { listedActions } from "../../../../shared/games/listed-actions.ts";
import { boardGame } from "../../../support/board-games.ts";
import { browserTest, openPage } from "../../../support/browser.ts";
import { scratch } from "../../../support/cli.ts";
import { AUCTION, samplesIn } from "../../../support/guide.ts";
import { spawnServer, startServer, until } from "../../../support/server.ts";

const sitAt = async (name, rival, changes, seat = 0) =>
  matchAgainst(await loadPack(name, [boardGame(name, changes)]), rival, "1", seat);

test.each([
  [z.enum(["a", "b"]).nullable(), ["a", "b"]],
  [
    z
      .int()
      .gt(0)
      .lt(6)
      .refine((n) => n % 2),
    [1, 3, 5],
  ],
  [z.union([z.literal("pass"), z.tuple([z.int().min(0).max(1), z.literal(7)])]), ["pass", [0, 7], [1, 7]]],
  [z.object({ x: z.literal(1), up: z.boolean().optional() }), [{ x: 1 }, { x: 1, up: true }, { x: 1, up: false }]],
  [z.int().min(0), undefined],
  [z.number().min(0).max(1), undefined],
  [z.union([z.literal("pass"), z.string()]), undefined],
  [z.object({ x: z.int().min(0).max(99), y: z.int().min(0).max(99) }), undefined],
])("a small action schema is listed, and no other: %#", (actionSchema, actions) => {
  expect(listedActions({ actionSchema })).toEqual(actions);
});

test.each([
  ["plain data", {}],
  ["a function, and so cannot be cloned", { board: "Object.assign(grid(19, 19), { draw() {} })" }],
])("with no model, the open cells can be tapped, where the state holds %s", async (_, changes) => {
  const match = await sitAt("flips", "rows", changes);
  await match.play({ x: 5, y: 18 });
  await match.play();
  const all = choicesOf(match, grid);
  expect(all.length).toBe(19 * 19 - 2);
  expect(narrow(all, all, { x: 2, y: 7 })).toMatchObject({ isMade: true, left: [{ action: { x: 2, y: 7 } }] });
  expect(narrow(all, all, { x: 5, y: 18 }).isMade).toBe(false);
});

test("trying the actions takes one step each, however many rounds have been played", async () => {
  const match = await sitAt("flips", "rows");
  await match.play({ x: 5, y: 18 });
  await match.play();
  const step = vi.spyOn(match.simulation.game, "step");
  legalActions(match, 0);
  expect(step).toHaveBeenCalledTimes(listedActions(match.simulation.game).length);
});

test("a piece is picked up and put down, and a cell that two can reach waits for one", async () => {
  const all = choicesOf(await sitAt("steps", "first"), grid);
  function madeBy(...cells) {
    const { left, isMade } = cells.reduce(({ left }, [x, y]) => narrow(all, left, { x, y }), { left: all });
    return isMade ? left[0].action : left.length;
  }
  expect(madeBy([1, 1])).toBe(2);
  expect(madeBy([2, 2])).toBe(1);
  expect(madeBy([2, 2], [3, 0])).toBe(2);
  expect(madeBy([2, 2], [0, 2], [1, 1])).toEqual({ from: [0, 2], to: [1, 1] });
});

test("a move is named by its cells, unless that would not tell it from another", () => {
  const move = (action, x) => ({ action, from: { x: 0, y: 1 }, to: { x, y: 0 } });
  const all = [move({ id: 7 }, 0), move({ crown: "Q" }, 1), move({ crown: "R" }, 1), move("a2c1", 2), { action: [3] }];
  expect(all.map((one) => labelOf(one, all))).toEqual(["0, 1 → 0, 0", '{"crown":"Q"}', '{"crown":"R"}', "a2c1", "[3]"]);
});

test("a renderer that lays the board out in its own way gets buttons, and no taps", async () => {
  const choices = choicesOf(await sitAt("drops", "first"), { ...grid, size: () => ({ width: 7, height: 7 }) });
  expect(choices).toEqual([0, 1, 2, 3, 4, 5, 6].map((action) => ({ action })));
});

test("a rival waits until the last move is shown, and a press out of turn does nothing", async () => {
  const session = new HumanSession(await sitAt("drops", "first"), grid);
  const { match, buffer } = session;
  const settled = () => new Promise(setImmediate);
  for (const column of [3, 4]) session.choose(column);
  await settled();
  session.choose(5);
  session.advance(300);
  await settled();
  expect(buffer.head).toBe(1);
  session.advance(200);
  await settled();
  session.advance(10_000);
  await settled();
  expect(match.journal.map(({ actions }) => actions)).toEqual([
    [3, null],
    [null, 0],
  ]);
  expect(legalActions(match, 1)).toEqual([]);
});

test("rules that throw stop the match with the cause", async () => {
  const session = new HumanSession(await sitAt("flips", "rows", { play: '() => { throw new Error("Oops."); }' }), grid);
  session.choose({ x: 3, y: 3 });
  expect(await until(() => session.buffer.failure)).toMatch(/^The match cannot go on: .*Oops\./);
});

const SECRET = "export const secret = true; export default { key: { act: () => 0 } };";
const needing = (line) => `${line}\nexport default { odd: { act: () => 0 } };`;

browserTest("a game has the link only if it can be played, and the organiser is told why not", async () => {
  const plugins = [
    boardGame("drops", { name: "files", bots: needing('import { existsSync } from "node:fs"; existsSync(".");') }),
    boardGame("drops", { name: "env", bots: needing("export const depth = process.env.DEPTH;") }),
    boardGame("flips", { name: "typed", action: "z.string()", bots: SECRET }),
    boardGame("flips", { bots: SECRET }),
  ];
  const server = await spawnServer({ args: plugins.flatMap((plugin) => ["--plugin", plugin]) });
  await server.process.waitFor(/play typed by hand/);
  expect(server.process.complaints().match(/.* by hand.*/g)).toEqual([
    expect.stringMatching(/^Nobody can play files by hand, .*bots\.js imports "node:fs", but the browser/),
    expect.stringMatching(/^Nobody can play env by hand, .*process is not defined/),
    expect.stringMatching(/^Nobody can play typed by hand, as its house bots are secret/),
  ]);
  const games = await server.get("games");
  const byHand = Object.fromEntries(games.map(({ name, byHand }) => [name, byHand]));
  expect(byHand).toMatchObject({ files: null, env: null, typed: null, flips: "random" });
  expect(byHand).toMatchObject({ maze: "house", royale: "house", zombies: null });
  for (const { name } of games) expect((await fetch(`${server.url}/bots/${name}.js`)).status).toBe(404);

  const page = await openPage();
  const link = page.getByRole("link", { name: "Play it yourself" });
  for (const [game, links] of Object.entries({ files: 0, flips: 1 })) {
    await server.patch("event", { game });
    // The Join page keeps the game that it opens with, so the front page must hear of the change first.
    for (const path of ["", "join"]) {
      await page.goto(`${server.url}/#/${path}`);
      await page
        .locator(path ? ".way" : ".invitation")
        .getByText(game, { exact: true })
        .waitFor();
      expect(await link.count()).toBe(links);
    }
  }
  await link.click();
  await page.getByLabel("Action", { exact: true }).selectOption('{"x":4,"y":9}');
  expect(await page.getByLabel("Games").getByRole("link").allTextContents()).toEqual(["maze", "royale", "flips"]);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator(".feed").getByText("random").waitFor();
  expect(await page.locator(".feed li").last().textContent()).toBe("R0Human plays 4, 9");
  for (const [game, text] of Object.entries({ files: "is for bots alone", gone: "does not have that game" })) {
    await page.goto(`${server.url}/#/play?game=${game}`);
    await page.getByText(text).waitFor();
  }
});

browserTest("on a phone, a person goes second against a bot that uses the model, and taps a column", async () => {
  const bots = `import { maze } from "ringside";
    export default { last: { act: (_, { model, seat }) => maze.RICE && model().actions(seat).at(-1) } };`;
  const server = await startServer({ args: ["--plugin", boardGame("drops", { bots, rounds: 4 })] });
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
  const page = await openPage(`${server.url}/#/play?game=drops`, phone);
  const reply = (round) => page.locator(".feed li", { hasText: `R${round}` }).waitFor();
  await page.getByLabel("Your seat").selectOption("2nd seat");
  await reply(0);
  const board = page.getByRole("img", { name: "The board" });
  await board.tap({ position: { x: (2.5 * (await board.boundingBox()).width) / 7, y: 20 } });
  await reply(2);
  await page.getByLabel("Your actions").getByRole("button", { name: "4" }).tap();
  await page.getByText("Time is up").waitFor();
  expect(await page.locator(".feed li").allTextContents()).toEqual([
    "R3Human drops in 4",
    "R2last drops in 6",
    "R1Human drops in 2",
    "R0last drops in 6",
  ]);
  await page.locator(".afterwards > [inert]").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Show the board" }).tap();
  await page.locator(".ending").waitFor({ state: "detached" });
});

browserTest("any other action is typed, unless the renderer has the guide's controls", async () => {
  const controls = samplesIn("controls.md", "js").find((code) => code.includes("controls:"));
  const padded = {
    ...AUCTION,
    "auction/game.ts": AUCTION["auction/game.ts"].replace('name: "auction"', 'name: "padded"'),
    "auction/renderer.ts": AUCTION["auction/renderer.ts"].replace("  ending:", `${controls}  ending:`),
  };
  const args = [AUCTION, padded].flatMap((files) => ["--plugin", join(scratch(files), "auction")]);
  const server = await startServer({ args });
  const page = await openPage(`${server.url}/#/play?game=auction`, { reducedMotion: "reduce" });
  const hasCoins = (coins) => page.locator(".own-figures", { hasText: `${coins} coins` }).waitFor();
  const field = page.getByLabel("Action", { exact: true });
  await field.fill("lots");
  await field.press("Enter");
  await page.getByText(/^action .*"lots"/).waitFor();
  await field.fill("23");
  await field.press("Enter");
  await hasCoins(77);

  await page.getByRole("link", { name: "padded" }).click();
  await page.getByRole("button", { name: "Bid 10" }).click();
  await hasCoins(90);
});
