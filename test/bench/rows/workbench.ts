import { execFileSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../../server/paths.ts";
import { launch } from "../../support/chromium.ts";
import { quantile, whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const CLI = packagePath("dist/server/commands/main.js");
const STALL_MS = 100;
const LATE_ROUND = 2900;
const LONG_MATCH = { game: "zombies", players: ["warden", "warden"], seed: "3" };

export default async function workbench(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  try {
    return [await saveToResult(folder), await viewInPage(folder), await viewOnServer()];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function msOf(work) {
  const begun = performance.now();
  await work();
  return performance.now() - begun;
}

async function saveToResult(cwd): Promise<Row> {
  execFileSync(process.execPath, [CLI, "init"], { cwd });
  const match = [CLI, "match", "maze", "--bot", "bot.ts", "--bot", "greedy", "--seed", "7"];
  const child = spawn(process.execPath, [...match, "--watch"], { cwd });
  async function played() {
    for await (const [text] of on(child.stderr, "data")) if (String(text).includes("Ctrl-C stops")) return;
  }
  await played();
  const [saves, runs] = [[], []];
  for (let save = 0; save < 9; save++) {
    runs.push(await msOf(() => execFileSync(process.execPath, match, { cwd })));
    appendFileSync(join(cwd, "bot.ts"), "\n");
    saves.push(await msOf(played));
  }
  child.kill();
  await once(child, "exit");
  return {
    work: "`match --watch`, from a save of the maze starter to the result, median of 9",
    measured: `${whole(quantile(saves, 0.5))} ms`,
    baseline: `The command run again, ${whole(quantile(runs, 0.5))} ms`,
  };
}

async function viewInPage(cwd): Promise<Row> {
  const { game, players, seed } = LONG_MATCH;
  const run = (...words) => execFileSync(process.execPath, [CLI, ...words], { cwd });
  run("match", game, ...players.flatMap((name) => ["--bot", name]), "--seed", seed, "--replay", "long.ringside");
  const verifyMs = await msOf(() => run("replay", "verify", "long.ringside"));
  run("replay", "export", "long.ringside", "--out", "long.html");
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`file://${cwd}/long.html#?round=${LATE_ROUND}`);
    await page.locator(`[role=slider][aria-valuenow="${LATE_ROUND}"]`).waitFor();
    const ms = await msOf(async () => {
      await page.keyboard.press("d");
      await page.getByRole("region", { name: "Details" }).getByText("view").first().waitFor();
    });
    return {
      work: `The first view in Details, at round ${whole(LATE_ROUND)} of a zombies match`,
      measured: `${whole(ms)} ms`,
      baseline: `\`replay verify\` ${whole(verifyMs)} ms`,
    };
  } finally {
    await browser.close();
  }
}

const viewOnServer = () =>
  withServer(async (server): Promise<Row> => {
    const id = await server.order({ ...LONG_MATCH, tickMs: 0 });
    await server.finished(`matches/${id}`);
    await server.ask("takeLongestStallMs");
    let turns: unknown[] = [];
    const ms = await msOf(async () => {
      turns = await server.json("GET", `matches/${id}/turns?from=${LATE_ROUND}&to=${LATE_ROUND + 1}`);
    });
    if (turns.length !== 1) throw new Error("The match was too short.");
    const stallMs = await server.ask("takeLongestStallMs");
    return {
      work: "The same turn from the server",
      measured: `${whole(ms)} ms; stall ${whole(stallMs)} ms`,
      target: `no stall over ${STALL_MS} ms`,
      holds: stallMs < STALL_MS,
    };
  });
