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
import type { Row } from "../row.ts";

const ROBOTS = 400;
const ROUNDS = 600;
const FRAMES = 240;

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
async function measure(browser, page) {
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await cpuSeconds();
  const rate = await page.evaluate(`(${COUNT_FRAMES})(${FRAMES})`);
  return { rate, cpuMs: (1000 * ((await cpuSeconds()) - before)) / FRAMES };
}

export default async function rendererRows(): Promise<Row[]> {
  if (!executablePath) return [];
  const cwd = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  const browser = await launch();
  try {
    const match = { map: { name: "crowd.xml", text: xmlOf(crowdedMap()) }, options: { rounds: ROUNDS } };
    writeFileSync(join(cwd, "crowd.ringside"), encodeReplay(await play(game, [restless, restless], match)));
    execFileSync(
      process.execPath,
      [packagePath("dist/server/commands/main.js"), "replay", "export", "crowd.ringside"],
      {
        cwd,
      },
    );
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(`${pathToFileURL(join(cwd, "crowd.html"))}#/?round=${ROUNDS}`);
    await page.waitForSelector(".ending", { timeout: 0 });
    await page.getByRole("slider").press("Home");
    await page.getByRole("slider").press("ArrowRight");
    const paused = await measure(browser, page);
    await page.keyboard.press("Space");
    const playing = await measure(browser, page);
    const summary = ({ rate, cpuMs }) => `${rate.toFixed(1)} frames a second, ${cpuMs.toFixed(1)} ms of CPU a frame`;
    return [
      {
        work: `Zombies: playing ${ROBOTS} robots on 80 x 80 at 1080p, in headless Chromium with no GPU`,
        measured: summary(playing),
        baseline: `${summary(paused)} when paused`,
        target: "60 frames a second",
        holds: Math.round(playing.rate) >= 60,
      },
    ];
  } finally {
    await browser.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}
