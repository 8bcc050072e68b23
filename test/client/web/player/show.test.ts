import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import maze from "../../../../shared/games/maze/index.ts";
import { browserTest, LAN_HOST, openPage } from "../../../support/browser.ts";
import { ringside, scratch } from "../../../support/cli.ts";
import { AUCTION, samplesIn } from "../../../support/guide.ts";
import { play } from "../../../support/play.ts";
import { recordMatch } from "../../../support/replays.ts";
import { jsonBot, startServer } from "../../../support/server.ts";
import { cutNames, exported, SMALL, showsRound } from "../../../support/viewer.ts";

const overlaps = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

browserTest("long names are whole on every screen, and no control lies on the board", async () => {
  const players = ["Wandering Wombats", "The Marvellous Mechanical Mousetrap Club"];
  const { replay } = await recordMatch("maze", ["greedy", "planner"], { players, options: { rounds: 60 } });
  const page = await openPage(`${await exported(replay)}#/?round=60`, { reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Figures" }).click();
  const scores = replay.result.players.toSorted((a, b) => a.rank - b.rank).map(({ score }) => `${score}`);
  expect(await page.locator(".figures tbody tr").first().locator("td").allInnerTexts()).toEqual(scores);

  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
    [740, 360],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await cutNames(page), `at ${width}`).toEqual([]);
    const board = await page.getByRole("img", { name: "The board" }).boundingBox();
    const controls = await page
      .locator("button:visible, select:visible, [role=slider]")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect(controls.filter((control) => overlaps(control, board))).toEqual([]);
    expect(Math.max(...controls.map(({ right }) => right))).toBeLessThanOrEqual(width);
    if (width > 1000) expect((board.width * board.height) / (width * height)).toBeGreaterThan(0.5);
  }
});

browserTest("a card's badge comes in the round of its receipt", async () => {
  const replay = await play(maze, Array(2).fill({ act: () => null }), { options: { rounds: 10 } });
  const { receipts } = replay.journal[4];
  receipts[1] = { ...receipts[1], status: "late", fault: "Too slow." };
  replay.result.players[1].faults.late += 2;
  const { receipts: later } = replay.journal[6];
  later[1] = { ...later[1], status: "late", fault: "Stopped.", budget: { used: 9, allowed: 9 } };
  const page = await openPage(`${await exported(replay)}#/?round=3`, SMALL);
  await showsRound(page, 3);
  await page.keyboard.press("d");
  const seen = [];
  for (const round of [3, 4, 5]) {
    await showsRound(page, round);
    seen.push([await page.locator(".card .miss").count(), await page.locator('.receipt[data-status="late"]').count()]);
    await page.keyboard.press("ArrowRight");
  }
  expect(seen).toEqual([
    [0, 0],
    [1, 1],
    [0, 0],
  ]);
  await page.locator(".card .miss", { hasText: "stopped" }).waitFor();
});

browserTest("the camera goes to the action and yields to a touch, and sound waits for its switch", async () => {
  const { replay } = await recordMatch("royale", Array(8).fill("hunter"));
  const page = await openPage(undefined, SMALL);
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.notes = 0;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await page.goto(await exported(replay));
  const automatic = page.getByRole("button", { name: "Automatic camera" });
  await page.waitForFunction(() => document.querySelector(".small-map > div")?.style.opacity === "1");
  expect([await automatic.getAttribute("aria-pressed"), await page.evaluate("notes")]).toEqual(["true", 0]);
  await page.getByRole("img", { name: "The board" }).click();
  expect(await automatic.getAttribute("aria-pressed")).toBe("false");

  await page.keyboard.press("m");
  const greeting = await page.evaluate("notes");
  await page.waitForFunction((notes) => window.notes > notes, greeting);
  await page.reload();
  expect(await page.getByRole("button", { name: "Sound" }).getAttribute("aria-pressed")).toBe("false");
});

browserTest("over plain http, a clip is saved as a GIF and as a video, and a bad one is refused", async () => {
  const server = await startServer();
  const id = await server.order({ players: ["greedy", "random"], seed: 1, rounds: 300, options: { rice: 90 } });
  await server.finished(id);
  const page = await openPage(`${server.url.replace("127.0.0.1", LAN_HOST)}/#/matches/${id}?round=20`, SMALL);
  await showsRound(page, 20);
  expect(await page.evaluate("isSecureContext")).toBe(false);
  await page.getByRole("button", { name: "Save a clip" }).click();
  for (const [to, objection] of [
    ["0", "must end after it starts"],
    ["", "whole numbers"],
    ["301", "There are only"],
    ["200", "A GIF can last 30 seconds"],
  ]) {
    await page.getByLabel("To round").fill(to);
    await page.getByRole("alert").getByText(objection).waitFor();
  }
  await page.getByLabel("To round").fill("4");

  async function saved(kind) {
    await page.getByLabel("As a").selectOption(kind);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Save", { exact: true }).click(),
    ]);
    return { name: download.suggestedFilename(), bytes: [...readFileSync(await download.path())] };
  }
  const [gif, video] = [await saved("gif"), await saved("video")];
  expect([gif.name, video.name]).toEqual(["maze-rounds-0-4.gif", expect.stringMatching(/-0-4\.(mp4|webm)$/)]);

  // Only a secure page has a decoder that counts frames.
  const checker = await openPage(`${server.url}/api/health`, { bypassCSP: true });
  const decoded = await checker.evaluate(
    async ([gif, video]) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(gif), type: "image/gif" });
      const pictureAt = async (frameIndex) => {
        const { image } = await decoder.decode({ frameIndex });
        const pixels = new Uint8Array(image.allocationSize());
        await image.copyTo(pixels);
        return pixels;
      };
      const [first, later] = [await pictureAt(0), await pictureAt(12)];
      const element = Object.assign(document.createElement("video"), { muted: true });
      element.src = URL.createObjectURL(new Blob([new Uint8Array(video)]));
      await element.play();
      return {
        frames: decoder.tracks.selectedTrack.frameCount,
        moves: first.some((value, at) => value !== later[at]),
        isOpaque: later.every((value, at) => at % 4 !== 3 || value === 255),
        videoWidth: element.videoWidth,
      };
    },
    [gif.bytes, video.bytes],
  );
  expect(decoded).toEqual({ frames: (4 * 150 + 1000) / 50, moves: true, isOpaque: true, videoWidth: 1280 });
});

browserTest("a plug-in gets a camera and a chart from the members that the guide adds, and plays without", async () => {
  const plain = AUCTION["auction/renderer.ts"];
  const fuller = plain.replace(
    "  ending:",
    `${samplesIn("renderers.md", "js").find((code) => code.includes("hotspots"))}  ending:`,
  );
  const page = await openPage(undefined, SMALL);
  const found = [];
  for (const renderer of [plain, fuller]) {
    const cwd = scratch({ ...AUCTION, "auction/renderer.ts": renderer });
    for (const line of ["match auction --bot thrifty --bot random --replay a.ringside", "replay export a.ringside"]) {
      await ringside(`${line} --plugin auction`.split(" "), { cwd });
    }
    await page.goto(`${pathToFileURL(join(cwd, "a.html"))}#/?round=19`);
    await showsRound(page, 19);
    await page.keyboard.press("Space");
    await page.locator(".figures").getByText("rounds in the lead").waitFor();
    const extras = [
      page.getByLabel("Automatic camera"),
      page.getByLabel("The small map"),
      page.getByLabel("Coins").locator("polyline"),
    ];
    found.push(await Promise.all(extras.map((extra) => extra.count())));
  }
  expect(found).toEqual([
    [0, 0, 0],
    [1, 1, 2],
  ]);
});

browserTest("on the wall, each board has its own copy of a renderer that may keep state", async () => {
  const counting = AUCTION["auction/renderer.ts"]
    .replace("export default {", "const drawn = new Set();\n(globalThis.copies ??= []).push(drawn);\nexport default {")
    .replace("if (next.prize > 0)", "drawn.add(ctx.canvas);\nif (next.prize > 0)");
  const plugin = join(scratch({ ...AUCTION, "auction/renderer.ts": counting }), "auction");
  const server = await startServer({ args: ["--plugin", plugin] });
  await server.patch("screen", { pin: { kind: "wall" } });
  for (const seed of [1, 2])
    await server.order({ game: "auction", players: ["thrifty", "random"], seed, tickMs: 60_000 });
  const page = await openPage(`${server.url}/#/screen?token=${(await server.get("event")).screenToken}`, SMALL);
  await page.waitForFunction(() => window.copies?.flatMap((drawn) => [...drawn]).length === 2);
  expect(await page.evaluate(() => Math.max(...copies.map(({ size }) => size)))).toBe(1);
});

browserTest(
  "a new name reaches the projector's match, and a match that is called off has a card that can be read",
  async () => {
    const server = await startServer();
    await jsonBot(server, "rude", () => "SLEEP");
    const id = await server.order({ players: ["rude", "random"], tickMs: 60_000 });
    const address = `${server.url}/#/screen?token=${(await server.get("event")).screenToken}`;
    const page = await openPage(address, { ...SMALL, reducedMotion: "reduce" });
    await page.locator(".card-name").getByText("rude").waitFor();
    await server.patch("entrants/rude", { name: "polite" });
    await page.locator(".card-name").getByText("polite").waitFor();
    expect(await page.getByText("rude").count()).toBe(0);
    await server.post(`matches/${id}/void`, { reason: "A test." });
    const ground = await page.locator(".ending").evaluate((card) => getComputedStyle(card).backgroundColor);
    expect(ground).toBe("rgba(11, 15, 23, 0.9)");
  },
);
