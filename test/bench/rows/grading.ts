import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { packagePath } from "../../../server/paths.ts";
import { COMMANDS } from "../load/release.ts";
import { whole, withServer } from "../load/server.ts";
import type { Row } from "../row.ts";

const [STUDENTS, MATCHES, AGAINST] = [60, 10, ["greedy", "planner"]];
const TOTAL = STUDENTS * MATCHES * AGAINST.length;
const TARGET_S = 15 * 60;
const SEED = "a benchmark";

/** Each differs, so that nothing made for one serves another. */
const starter = readFileSync(packagePath("client/starters/python/maze.py"), "utf8");
const BOTS = Array.from({ length: STUDENTS }, (_, at) => [`student ${at + 1}`, `${starter}\nSTUDENT = ${at}\n`]);

async function timed(work) {
  const begun = performance.now();
  const outcome = await work();
  return { outcome, seconds: (performance.now() - begun) / 1000 };
}

async function byCommand() {
  const cwd = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  const ringside = (...args) => promisify(execFile)(process.execPath, [COMMANDS.now(), ...args], { cwd });
  try {
    mkdirSync(join(cwd, "class"));
    for (const [name, source] of BOTS) writeFileSync(join(cwd, "class", `${name}.py`), source);
    const flags = ["--bots", "class", "--against", ...AGAINST, "--matches", `${MATCHES}`, "--seed", SEED, "--json"];
    const graded = await timed(async () => JSON.parse((await ringside("grade", "maze", ...flags)).stdout));
    const oneByOne = await timed(async () => {
      for (const bot of AGAINST.flatMap((name) => Array(MATCHES).fill(name))) {
        await ringside("match", "maze", "--bot", "class/student 1.py", "--bot", bot, "--sandbox");
      }
    });
    return { ...graded, oneByOneSeconds: STUDENTS * oneByOne.seconds };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

async function inConsole(server) {
  for (const [name, source] of BOTS) {
    const { token } = await server.json("POST", "entrants", { name });
    await server.json("POST", "me/maze/versions", { files: { "bot.py": source } }, token);
  }
  await server.ask("takeLongestStallMs");
  const graded = await timed(async () => {
    const { id } = await server.json("POST", "gradings", {
      game: "maze",
      against: AGAINST,
      matches: MATCHES,
      seed: SEED,
    });
    for (; ; await sleep(1500)) {
      const grading = await server.json("GET", `gradings/${id}`);
      if (grading.status === "finished") return grading;
    }
  });
  return { ...graded, stallMs: await server.ask("takeLongestStallMs") };
}

export default async function gradingRows(): Promise<Row[]> {
  const [command, served] = [await byCommand(), await withServer(inConsole)];
  const marksOf = ({ outcome }) => outcome.entrants.map(({ name, status, against }) => ({ name, status, against }));
  assert.deepEqual(marksOf(served), marksOf(command));
  assert.equal(served.outcome.played, TOTAL);
  return [
    {
      work: `ringside grade: ${STUDENTS} Python maze starters, ${MATCHES} matches against each of ${AGAINST.join(" and ")}`,
      measured: `${whole(command.seconds)} s for ${whole(TOTAL)} matches`,
      baseline: `A loop over ringside match, from one bot's matches: ${whole(command.oneByOneSeconds)} s`,
      target: `${TARGET_S} s`,
      holds: command.seconds <= TARGET_S,
    },
    {
      work: "The same in the console, with the sheet open, which gives the same marks",
      measured: `${whole(served.seconds)} s; stall ${whole(served.stallMs)} ms`,
      target: `${TARGET_S} s; no stall over 100 ms`,
      holds: served.seconds <= TARGET_S && served.stallMs <= 100,
    },
  ];
}
