import { once } from "node:events";
import { gzipSync } from "node:zlib";
import express from "express";
import seedrandom from "seedrandom";
import { packagePath } from "../../../server/paths.ts";
import { encodeReplay } from "../../../shared/replay/file.ts";
import { executablePath, launch } from "../../support/chromium.ts";
import { bigZombiesMatches } from "../big-matches.ts";
import type { Row } from "../row.ts";

const SEEKS = 40;
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;

export default async function replays(): Promise<Row[]> {
  const matches = await bigZombiesMatches();
  const long = matches.filter(({ replay }) => replay.journal.length >= 2000);
  const weighed = long.map(weigh);
  const [heaviest] = weighed.toSorted((a, b) => b.bytes - a.bytes);
  const longest = weighed.findLast(({ replay }) => replay.journal.length >= 3000) ?? heaviest;
  const rounds = heaviest.replay.journal.length;
  const size = {
    work: `A zombies replay, for each 2,000 rounds (${heaviest.name}, ${rounds} rounds, the heaviest of ${long.length})`,
    measured: `${kilobytes(heaviest.bytes)}; ${kilobytes(heaviest.file.length)} in all`,
    baseline: `${kilobytes((gzipSync(JSON.stringify(heaviest.replay)).length * 2000) / rounds)} as gzipped JSON`,
    target: "under 400 KB",
    holds: heaviest.bytes < 400_000,
  };
  return executablePath ? [size, await seek(longest)] : [size];
}

function weigh(match) {
  // Answer times are noise that no format can pack, so they must be there.
  const random = seedrandom("answer times");
  for (const entry of match.replay.journal) {
    const receipt = () => ({ status: "ok", tookMs: Math.round(random() * 600) / 10, allowedMs: 5100, bankMs: 5000 });
    entry.receipts = entry.receipts.map(receipt);
  }
  const file = encodeReplay(match.replay);
  return { ...match, file, bytes: (file.length * 2000) / match.replay.journal.length };
}

async function seek({ name, file, replay }): Promise<Row> {
  const server = express()
    .use(express.static(packagePath("dist/web")))
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(`http://127.0.0.1:${server.address().port}/#/replay`);
    const startedAt = performance.now();
    await page.setInputFiles("input", { name: "match.ringside", mimeType: "", buffer: Buffer.from(file) });
    await page.getByRole("slider").press("End");
    await page.waitForSelector(".ending", { timeout: 0 });
    await page.waitForSelector(".card", { timeout: 0 });
    const loadSeconds = (performance.now() - startedAt) / 1000;
    const rounds = replay.journal.length;
    const targets = Array.from({ length: SEEKS }, (_, i) => (i * 1277) % rounds);
    const seeks = await page.evaluate(`(${TIME_SEEKS})(${JSON.stringify(targets)})`);
    const idle = await page.evaluate(`(${TIME_SEEKS})(${JSON.stringify(targets.map(() => targets.at(-1)))})`);
    const summary = (times) =>
      `${times[SEEKS / 2].toFixed(0)} ms at the median, ${times.at(-1).toFixed(0)} ms at worst`;
    return {
      work: `Seeking in ${name} (${rounds} rounds, loaded in ${loadSeconds.toFixed(1)} s), until painted at 1080p`,
      measured: summary(seeks),
      baseline: `${summary(idle)} with no seek`,
      target: "under 100 ms",
      holds: seeks.at(-1) < 100,
    };
  } finally {
    await browser.close();
    server.close();
  }
}

/** Runs in the page. Each time lasts from a link to a round until the animation frame after the one that draws it. */
const TIME_SEEKS = `async (rounds) => {
  const times = [];
  const frame = () => new Promise(requestAnimationFrame);
  for (const round of rounds) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const start = performance.now();
    location.hash = "/replay?round=" + round;
    do await frame();
    while (document.querySelector("[role=slider]").ariaValueNow !== String(round));
    await frame();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}`;
