import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { z } from "zod";
import { changesOf, isStacked } from "../../../../client/web/renderers/grid/changes.ts";
import grid from "../../../../client/web/renderers/grid/index.ts";
import { packagePath } from "../../../../server/paths.ts";
import { hasGridScene } from "../../../../shared/games/grid-scene.ts";
import { boardGame } from "../../../support/board-games.ts";
import { browserTest, openPage } from "../../../support/browser.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { AUCTION, samplesIn } from "../../../support/guide.ts";
import { startServer } from "../../../support/server.ts";
import { colorsOnBoard, SMALL, showsRound } from "../../../support/viewer.ts";

const CELLS = { ".": null, a: 0, b: 1, A: { seat: 0, label: "K" }, "#": { seat: null, label: "" } };
const sceneOf = (rows) => ({
  board: rows
    .split(" ")
    .map((row) => [...row].map((cell) => (cell in CELLS ? CELLS[cell] : { seat: null, label: cell }))),
});

test.each([
  ["a stone that turns others", "abb. ....", "aaaa ....", { placed: ["3,0"], turned: ["1,0>1,0", "2,0>2,0"] }],
  ["a jump that crowns", "a.. .b. ...", "... ... ..A", { moved: ["0,0>2,2"], taken: ["1,1"] }],
  ["a capture in place", "a.b", "..a", { moved: ["0,0>2,0"], taken: ["2,0"] }],
  ["two pieces that cross", "A..a", ".aA.", { moved: ["0,0>2,0", "3,0>1,0"] }],
  ["seeds that are sown", "311", ".22", { turned: ["1,0>1,0", "2,0>2,0"], taken: ["0,0"] }],
  ["a pass", "a#b", "a#b", {}],
])("the grid tells %s from two boards", (_, before, after, expected) => {
  const named = ({ x, y, from, to }) => (from ? `${named(from)}>${named(to)}` : `${x},${y}`);
  const changes = Object.entries(changesOf(sceneOf(before), sceneOf(after))).filter(([, list]) => list.length > 0);
  expect(Object.fromEntries(changes.map(([kind, list]) => [kind, list.map(named)]))).toEqual(expected);
});

test("pieces fall only where all are stacked, and not in noughts and crosses", () => {
  expect([".. .. a. ba", ".. .a .. ba", "... ... ab."].map((rows) => isStacked(sceneOf(rows)))).toEqual([
    true,
    false,
    false,
  ]);
});

test("the grid words cells, events and endings", () => {
  const scene = sceneOf(".b A#7");
  expect(grid.size(scene)).toEqual({ width: 3, height: 2 });
  const cells = [
    [0, 0],
    [1, 0],
    [2, 0],
    [0, 1],
    [1, 1],
    [2, 1],
    [-1, 0],
  ];
  expect(cells.map(([x, y]) => grid.inspect(scene, { x: x + 0.9, y: y + 0.1 })[0])).toEqual([
    ["x 0, y 0: ", "empty"],
    ["x 1, y 0: ", { seat: 1 }],
    undefined,
    ["x 0, y 1: ", { seat: 0 }, ", K"],
    ["x 1, y 1: ", "blocked"],
    ["x 2, y 1: ", "7"],
    undefined,
  ]);
  const events = [{ seat: 0, text: "passes" }, { seat: null, text: "Dawn" }, { seat: 1 }, null, 3];
  expect(events.map((event) => grid.describe(event)?.words)).toEqual([[{ seat: 0 }, " passes"], ["Dawn"], ...Array(3)]);
  expect(["four-in-a-line", "round-limit"].map(grid.ending)).toEqual(["Four in a line", "The rounds ran out"]);
});

test.each([
  [true, z.int().nullable()],
  [true, z.object({ seat: z.int().nullable(), label: z.string() }).nullable()],
  [false, z.int()],
  [false, z.string().nullable()],
  [false, z.object({ owner: z.int() }).nullable()],
])("a board's cells decide whether the grid can draw it: %s", (fits, cell) => {
  expect(hasGridScene({ sceneSchema: z.object({ board: z.array(z.array(cell)) }) })).toBe(fits);
});

test('"ringside/game" loads with the grid where there is no DOM', () => {
  const script = readFileSync(packagePath("dist/server/games/plugins/game.js"), "utf8");
  expect(runInNewContext(`${script}; ringsideGame.gridRenderer.ending("draw")`, { TextEncoder })).toBe("Draw");
});

test("a plug-in with no renderer and no board plays, and is told what to add to be shown", async () => {
  const { "auction/renderer.ts": _, ...files } = AUCTION;
  const cwd = scratch(files);
  const run = (line) => ringside(`${line} --plugin auction`.split(" "), { cwd });
  expect((await run("match auction --bot thrifty --bot random --replay a.ringside")).code).toBe(0);
  const { code, stderr } = await run("replay export a.ringside");
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/^.*To show the matches of .*auction, add a renderer\.ts, or give its scene a board: .*\n$/);
});

browserTest("a live match with no renderer shows its pieces, its moves and whose turn it is", async () => {
  const server = await startServer({ args: ["--plugin", boardGame("drops")] });
  const id = await server.order({ game: "drops", players: ["first", "first"], tickMs: 60_000 });
  const page = await openPage(`${server.url}/#/matches/${id}`, SMALL);
  await page.locator(".card", { hasText: "to move" }).waitFor();

  const done = await server.order({ game: "drops", players: ["first", "first"] });
  await server.finished(done);
  await page.goto(`${server.url}/#/matches/${done}?round=3`);
  await showsRound(page, 3);
  const moves = ["R2first drops in 0", "R1first 2 drops in 0", "R0first drops in 0"];
  expect(await page.locator(".feed li").allTextContents()).toEqual(moves);
  expect(await page.locator(".card", { hasText: "to move" }).locator("bdi").allTextContents()).toEqual(["first 2"]);
  const [sky, amber] = await colorsOnBoard(page, ["#56B4E9", "#E69F00"]);
  expect(Math.round(sky / amber)).toBe(2);

  await page.keyboard.press("d");
  await page.locator(".details article").first().getByText("not its turn").waitFor();
  expect(await page.locator(".details .command").innerText()).toMatch(/--seat 1\s+--round 3/);
});

browserTest("the guide's renderer keeps the grid and replaces its words, in an exported page", async () => {
  const renderer = samplesIn("default-renderer.md", "ts").find((code) => code.includes("...gridRenderer"));
  const cwd = boardGame("drops", { files: { "renderer.ts": renderer } });
  for (const line of ["match drops --bot first --bot first --replay a.ringside", "replay export a.ringside"]) {
    await ringside(`${line} --plugin .`.split(" "), { cwd });
  }
  const page = await openPage(`${pathToFileURL(join(cwd, "a.html"))}#/?round=1`, SMALL);
  await showsRound(page, 1);
  expect(await page.locator(".score-label").first().textContent()).toBe("wins");
  expect(await page.locator(".feed li").allTextContents()).toEqual(["R0first drops in 0!"]);
  const [sky, amber] = await colorsOnBoard(page, ["#56B4E9", "#E69F00"]);
  expect([sky > 500, amber]).toEqual([true, 0]);
});
