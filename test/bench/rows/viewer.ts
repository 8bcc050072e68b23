import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { zombies } from "ringside";
import { packagePath } from "../../../server/paths.ts";
import game from "../../../shared/games/zombies/index.ts";
import { namedMaps } from "../../../shared/games/zombies/maps/named.ts";
import { encodeReplay } from "../../../shared/replay/file.ts";
import { xmlOf } from "../../shared/games/zombies/xml.ts";
import { executablePath, launch } from "../../support/chromium.ts";
import { play } from "../../support/play.ts";
import { recordMatch } from "../../support/replays.ts";
import { withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const ROBOTS = 400;
const ROUNDS = 600;
const FRAMES = 600;

/** Always moving, digging and shooting, but never at a robot, so that the crowd stays whole. */
const restless = zombies.perRobot((robot) => {
  const direction = zombies.DIRECTIONS[Math.floor(robot.random() * 8)];
  const square = { x: robot.x + 2, y: robot.y + 2 };
  const isFarFromAll = robot
    .senseFriends()
    .concat(robot.senseHostiles())
    .every((other) => zombies.distance(other, square) > 2);
  if (!(isFarFromAll && robot.attack(square)) && !robot.move(direction)) robot.clear(direction);
});

function crowdedMap() {
  const map = namedMaps.wasteland("");
  const types = ["soldier", "guard", "soldier", "guard", "scout", "guard", "viper"];
  for (let nth = 0; map.robots.length < ROBOTS; nth++) {
    const [x, y] = [(nth * 37) % 80, Math.floor((nth * 13.37) % 80)];
    if (map.robots.some((robot) => robot.x === x && robot.y === y)) continue;
    map.robots.push({ x, y, type: types[nth % types.length], team: nth % 2 ? "A" : "B" });
  }
  return { ...map, schedule: [] };
}

/** Runs in the page. */
const COUNT_FRAMES = `async (count) => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  let end;
  for (let drawn = 0; drawn < count; drawn++) end = await frame();
  return (1000 * count) / (end - start);
}`;

/** The CPU time is that of all the browser's processes. */
async function measure(browser, page, frames) {
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await cpuSeconds();
  const rate = await page.evaluate(`(${COUNT_FRAMES})(${frames})`);
  return { rate, cpuMs: (1000 * ((await cpuSeconds()) - before)) / frames };
}

const summary = ({ rate, cpuMs }) => `${rate.toFixed(1)} frames a second, ${cpuMs.toFixed(1)} ms of CPU a frame`;
const SCREEN = { viewport: { width: 1920, height: 1080 } };

const rowOf = (work, playing, paused): Row => ({
  work: `${work}, at 1080p in headless Chromium with no GPU`,
  measured: summary(playing),
  baseline: `${summary(paused)} when paused`,
  target: "60 frames a second",
  holds: Math.round(playing.rate) >= 60,
});

/** From `round` on, with the automatic camera, or else with the whole board in view. */
async function replayRow(browser, work, replay, { round, automatic = true }): Promise<Row> {
  const cwd = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  const page = await browser.newPage(SCREEN);
  try {
    writeFileSync(join(cwd, "a.ringside"), encodeReplay(replay));
    const main = packagePath("dist/server/commands/main.js");
    execFileSync(process.execPath, [main, "replay", "export", "a.ringside"], { cwd });
    const address = `${pathToFileURL(join(cwd, "a.html"))}#/?round=`;
    await page.goto(address + replay.result.rounds);
    await page.waitForSelector(".figures", { timeout: 0 });
    await page.goto(address + round);
    if (!automatic) await page.keyboard.press("0");
    const paused = await measure(browser, page, FRAMES / 6);
    await page.keyboard.press("Space");
    return rowOf(work, await measure(browser, page, FRAMES), paused);
  } finally {
    await page.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** The server and its house bots share the machine, as they do on an organiser's laptop. */
const wallRow = (browser, game, terms) =>
  withServer(async (server) => {
    const { screenToken } = await server.json("PATCH", "event", {});
    await server.json("PATCH", "screen", { pin: { kind: "wall" } });
    for (let seed = 0; seed < 9; seed++) await server.order({ game, seed, ...terms });
    const page = await browser.newPage(SCREEN);
    await page.goto(`${server.url}/#/screen?token=${screenToken}`);
    await page.locator(".wall-tile .board").nth(8).waitFor();
    await measure(browser, page, FRAMES / 6);
    const playing = await measure(browser, page, FRAMES);
    await server.json("PATCH", "event", { paused: true });
    await measure(browser, page, FRAMES / 6);
    const paused = await measure(browser, page, FRAMES / 6);
    await page.close();
    return rowOf(`A wall of nine live matches of ${game}`, playing, paused);
  });

export default async function viewerRows(): Promise<Row[]> {
  if (!executablePath) return [];
  const browser = await launch();
  const real = async (...match) => (await recordMatch(...match)).replay;
  try {
    const crowd = { map: { name: "crowd.xml", text: xmlOf(crowdedMap()) }, options: { rounds: ROUNDS } };
    const crowded = await play(game, [restless, restless], crowd);
    const war = await real("zombies", ["warden", "direwolf"], { map: { name: "wasteland" }, options: { rounds: 900 } });
    const replays = [
      ["A maze with eight mice", await real("maze", Array(8).fill("greedy"), { options: { rice: 90 } }), { round: 1 }],
      ["Royale with 16 fighters", await real("royale", Array(16).fill("hunter")), { round: 1 }],
      ["A real match of zombies on 80 x 80", war, { round: 350 }],
      [`${ROBOTS} restless robots on 80 x 80`, crowded, { round: 1 }],
      ["The same with the whole board in view", crowded, { round: 1, automatic: false }],
    ];
    const rows = [];
    for (const replay of replays) rows.push(await replayRow(browser, ...replay));
    rows.push(await wallRow(browser, "maze", { players: ["greedy", "planner"], options: { rice: 90 } }));
    rows.push(await wallRow(browser, "zombies", { players: ["direwolf", "direwolf"] }));
    return rows;
  } finally {
    await browser.close();
  }
}
