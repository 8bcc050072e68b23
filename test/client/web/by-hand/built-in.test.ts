import { expect, test } from "vitest";
import { HumanMatch } from "../../../../client/web/by-hand/human-match.ts";
import { controls as mazeControls } from "../../../../client/web/renderers/maze/controls.ts";
import { controls as royaleControls } from "../../../../client/web/renderers/royale/controls.ts";
import { pointOf } from "../../../../client/web/renderers/royale/geometry.ts";
import { loadPack } from "../../../../server/games/catalog.ts";
import { cellsOf, path, RICE } from "../../../../shared/games/maze/grid.ts";
import { browserTest, openPage } from "../../../support/browser.ts";
import { startServer } from "../../../support/server.ts";

async function sitAt(name, rival, seed = "1") {
  const { game, bots } = await loadPack(name);
  return new HumanMatch(game, { name: rival, bot: bots[rival] }, seed);
}

test("a tap in the maze walks to a grain and eats it, while the house bot plays", async () => {
  const match = await sitAt("maze", "greedy");
  const view = () => match.simulation.view(0);
  const isRice = ({ x, y }) => view().maze[y][x] === RICE;
  const away = (grain) => path(view().maze, view(), ({ x, y }) => x === grain.x && y === grain.y).length;
  const grain = cellsOf(view().maze, RICE).find((cell) => away(cell) > 3 && away(cell) < 12);
  const steps = away(grain);
  for (let choice = { again: true }; choice.again; await match.play(choice.action)) {
    choice = mazeControls.tap({ x: grain.x + 0.4, y: grain.y + 0.7 }, view());
  }
  expect([match.simulation.round, view().score, isRice(grain)]).toEqual([steps + 1, 1, false]);
  expect(view().others[0].score).toBeGreaterThan(0);
});

test("in the royale, a tap shoots a bot in range, and only then does the button work", async () => {
  const match = await sitAt("royale", "hunter");
  const view = () => match.simulation.view(0);
  const { setup } = match.simulation.start("", 0);
  const shoot = royaleControls.buttons.find(({ label }) => label === "Shoot");
  while (view().targets.length === 0 && match.isMine) {
    expect(shoot.action(view())).toBeUndefined();
    await match.play(view().escape);
  }
  const [target] = view().others;
  expect(royaleControls.tap(pointOf(setup, target), view(), setup)).toEqual({ action: { shoot: target.seat } });
  expect(shoot.action(view())).toEqual({ shoot: target.seat });
});

browserTest("a stranger plays by keyboard and by touch, and the event hears nothing of it", async () => {
  const server = await startServer();
  const before = await server.get("matches");
  const page = await openPage(`${server.url}/#/play?game=maze&seed=1`, { hasTouch: true, reducedMotion: "reduce" });
  const round = (number) => page.locator(".round > b").getByText(`${number}`, { exact: true }).waitFor();
  const scores = () => page.getByRole("list", { name: "Scores" }).locator(".tile-seat > b").allTextContents();
  const view = (await sitAt("maze", "random")).simulation.view(0);
  const moves = path(view.maze, view, ({ x, y }) => view.maze[y][x] === RICE);
  await round(0);
  for (const move of moves) await page.keyboard.press(`Arrow${move[0]}${move.slice(1).toLowerCase()}`);
  await page.keyboard.press("Space");
  await round(moves.length + 1);
  expect((await scores())[0]).toBe("1");

  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole("link", { name: "royale" }).tap();
  await page.getByRole("button", { name: "Wait" }).tap();
  await round(1);
  expect(await scores()).toEqual(["100", "?", "?", "?"]);

  await page.goto(`${server.url}/#/play?game=maze&seed=1`);
  await round(0);
  const away = (cell) => path(view.maze, view, ({ x, y }) => x === cell.x && y === cell.y).length;
  const [grain] = cellsOf(view.maze, RICE).sort((a, b) => away(a) - away(b));
  const board = page.getByRole("img", { name: "The board" });
  const cell = (await board.boundingBox()).width / view.maze[0].length;
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await board.tap({ position: { x: (grain.x + 0.5) * cell, y: (grain.y + 0.5) * cell } });
  await page.getByText('"EAT"').waitFor();
  expect((await scores())[0]).toBe("1");
  expect([await server.get("matches"), await server.get("entrants")]).toEqual([before, []]);
});

/** A page one round before the person's last, which they reach by waiting. */
async function openNearEnd(options) {
  const match = await sitAt("royale", "random");
  while (match.isMine) await match.play("WAIT");
  const last = match.simulation.round;
  const server = await startServer();
  const page = await openPage(`${server.url}/#/play?game=royale&seed=1`, { reducedMotion: "reduce", ...options });
  await page.getByRole("button", { name: "Wait" }).waitFor();
  await page.evaluate((rounds) => {
    for (let round = 0; round < rounds; round++) dispatchEvent(new KeyboardEvent("keydown", { key: "x" }));
  }, last - 1);
  await page
    .locator(".round > b")
    .getByText(`${last - 1}`, { exact: true })
    .waitFor();
  return page;
}

browserTest("neither the tap that ends a match nor the next one starts another", async () => {
  const page = await openNearEnd({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });
  const touch = await page.context().newCDPSession(page);
  const { x, y } = await page.getByRole("button", { name: "North-west" }).boundingBox();
  const finger = { x: x + 30, y: y + 20 };
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger] });
  await page.getByText("Play again").waitFor();
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.touchscreen.tap(finger.x, finger.y);
  expect(await page.locator(".pad").count()).toBe(0);

  await page.getByText("The last bot standing").waitFor();
  await page.locator(".afterwards > [inert]").waitFor({ state: "detached" });
  await page.touchscreen.tap(finger.x, finger.y);
  await page.locator(".pad").waitFor();
});

browserTest("a key that is held as a match ends does not press the button that has the focus", async () => {
  const page = await openNearEnd();
  await page.getByRole("button", { name: "New match" }).focus();
  await page.keyboard.down("Space");
  await page.keyboard.press("x");
  await page.getByText("Play again").waitFor();
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  expect(await page.locator(".pad").count()).toBe(0);
});

browserTest("the board, the pad and one's own figures fit a phone, upright and on its side", async () => {
  const server = await startServer();
  const page = await openPage(undefined, { hasTouch: true, isMobile: true, reducedMotion: "reduce" });
  for (const [game, figure] of Object.entries({ royale: "100 health", maze: "0 rice" })) {
    await page.goto(`${server.url}/#/play?game=${game}&seed=1`);
    await page.locator(".own-figures", { hasText: figure }).waitFor();
    for (const size of ["390x720", "320x568", "720x390", "568x320", "932x430"]) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      const misfits = await page.locator(".board, .pad > *, .own-figures, .by-hand-tools > *").evaluateAll(
        (all, { width, height }) =>
          all.flatMap((one) => {
            const box = one.getBoundingClientRect();
            const least = one.matches(".board") ? 180 : one.matches("button") ? 44 : 0;
            return box.right > width || box.bottom > height || box.height < least ? one.outerHTML : [];
          }),
        { width, height },
      );
      expect(misfits, `${game} at ${size}`).toEqual([]);
    }
  }
});
