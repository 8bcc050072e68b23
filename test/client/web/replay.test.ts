import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import express from "express";
import { expect, onTestFinished } from "vitest";
import { packagePath } from "../../../server/paths.ts";
import { decodeReplay, encodeReplay } from "../../../shared/replay/file.ts";
import { browserTest, openPage } from "../../support/browser.ts";
import { scratch, startRingside } from "../../support/cli.ts";
import { recordMatch } from "../../support/replays.ts";
import { colorsOnBoard, exported, HOSTILE, pictureOf, roundOf, SMALL, showsRound } from "../../support/viewer.ts";

const [SKY, AMBER] = ["#56B4E9", "#E69F00"];

const drop = (page, bytes) =>
  page.evaluate((numbers) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(numbers)], "dropped.ringside"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Array.from(bytes));

browserTest("an exported file plays with no server: seeking, pointing, zooming, and no spoilers", async () => {
  const players = [HOSTILE, "</script><b>"];
  const { replay, frames } = await recordMatch("maze", ["greedy", "planner"], { players });
  const page = await openPage(undefined, { ...SMALL, offline: true });
  await page.goto(`${await exported(replay)}#/?round=40`);
  await showsRound(page, 40);
  const scoresAt = (round) => frames[round].standings.map(({ score }) => `${score}`);
  expect(await page.locator(".card-name bdi").allInnerTexts()).toEqual(players);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.locator(".score").allInnerTexts()).toEqual(scoresAt(40));
  expect(Math.min(...(await colorsOnBoard(page, [SKY, AMBER])))).toBeGreaterThan(50);

  const timeline = page.getByRole("slider");
  expect(await timeline.getAttribute("aria-valuemax")).toBe("300");
  expect(await page.locator(".timeline polyline").first().getAttribute("points")).toMatch(/ 40,[\d.]+$/);
  const before = await pictureOf(page);
  const { width, height } = await timeline.boundingBox();
  await timeline.click({ position: { x: width / 3, y: height / 2 } });
  await showsRound(page, 100);
  expect(await page.locator(".score").allInnerTexts()).toEqual(scoresAt(100));
  expect(await pictureOf(page)).not.toEqual(before);
  for (let leaps = 0; leaps < 6; leaps++) await page.keyboard.press("Shift+ArrowLeft");
  await showsRound(page, 40);
  expect(await pictureOf(page)).toEqual(before);

  const board = page.getByRole("img", { name: "The board" });
  await board.hover();
  expect(await page.getByRole("tooltip").innerText()).toMatch(/^x 15, y 10: /);
  await page.mouse.wheel(0, -600);
  await page.locator('.board[data-zoomed="true"]').waitFor();
  expect(await page.getByRole("tooltip").innerText()).toMatch(/^x 15, y 10: /);
  expect(await pictureOf(page)).not.toEqual(before);
  await page.keyboard.press("0");
  expect(await pictureOf(page)).toEqual(before);

  await page.locator(".card").first().click();
  expect(await colorsOnBoard(page, [AMBER])).toEqual([0]);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector("[role=slider]").ariaValueNow > 41);
  await page.keyboard.press("End");
  await page.getByText("All the rice is eaten").waitFor();
  expect(await roundOf(page)).toBe(replay.result.rounds);
});

browserTest("Chromium plays each kept replay to the same end as Node did, and refuses bad files", async () => {
  const files = express()
    .use(express.static(packagePath("dist/web")))
    .listen(0, "127.0.0.1");
  onTestFinished(() => void files.close());
  await once(files, "listening");
  const page = await openPage(`http://127.0.0.1:${files.address().port}/#/replay`, SMALL);
  await page.getByText("Drop a replay file").waitFor();
  const folder = new URL("../../fixtures/replays/", import.meta.url);
  for (const name of readdirSync(folder)) {
    const bytes = readFileSync(new URL(name, folder));
    const { result } = decodeReplay(bytes);
    await drop(page, bytes);
    await page.locator(".card-name").getByText(result.players[0].name, { exact: true }).waitFor();
    await page.keyboard.press("End");
    // The page checks every round's digest, and shows no frame past one that differs.
    await showsRound(page, result.rounds);
    expect(await page.locator(".hold-up").count()).toBe(0);
    for (const key of ["ArrowLeft", "d"]) await page.keyboard.press(key);
    await page.locator(".turn").first().getByText(/^view/).waitFor();
    await drop(page, bytes.subarray(0, 300));
    await page.getByRole("alert").getByText("cut short").waitFor();
  }

  const { replay } = await recordMatch("maze", ["greedy"], { options: { rounds: 20 } });
  replay.journal[7].actions[0] = "SLEEP";
  await drop(page, encodeReplay(replay));
  await page.getByText("round 7 differs").waitFor();
});

browserTest("replay watch shows a seat's fog, and fits 16 long names on a phone", async () => {
  const players = Array.from({ length: 16 }, (_, seat) => `${"W".repeat(36)} ${seat}`);
  const { replay } = await recordMatch("royale", Array(16).fill("random"), { players });
  const cwd = scratch({ "a.ringside": encodeReplay(replay) });
  const [address] = await startRingside(["replay", "watch", "a.ringside", "--no-open"], { cwd }).waitFor(/http\S+/);
  const page = await openPage(`${address}#/?round=1`, { viewport: { width: 360, height: 740 }, hasTouch: true });
  await showsRound(page, 1);

  const shapes = await page
    .locator(".card > svg > path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(shapes).size).toBe(16);
  const boxes = await page
    .locator(".score, .controls > *, .board")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
  expect(Math.max(...boxes)).toBeLessThanOrEqual(360);

  const clear = await pictureOf(page);
  await page.getByLabel("Fog of war").selectOption("3");
  expect(await pictureOf(page)).not.toEqual(clear);
});
