import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ProcessSeat } from "../../../server/match/seats/process-seat.ts";
import { packagePath } from "../../../server/paths.ts";
import { acting, sandboxOf } from "../../support/sandbox.ts";
import type { Row } from "../row.ts";

const [WARM_UP, TURNS] = [20, 31];
const READY_MS = 300;

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

function nativeOf(command, args) {
  const seat = new ProcessSeat({ command, args });
  let id = 0;
  seat.send({ type: "start", match: "", game: "", seat: 0, players: [], botSeed: "", setup: {} });
  async function turn() {
    seat.send({ type: "turn", id: ++id, round: id - 1, deadlineMs: 1000, bankMs: 0, view: {} });
    return (await once(seat, "answer"))[0];
  }
  return { seat, turn };
}

/** The two take turns, so that both meet the same machine. */
async function race(work, files, native, against, most): Promise<Row> {
  const bots = [sandboxOf(files), native];
  const times = [[], []];
  const answers = [];
  for (let run = 0; run < WARM_UP + TURNS; run++) {
    for (const [at, { turn }] of bots.entries()) {
      const begun = performance.now();
      answers[at] = await turn();
      times[at].push(performance.now() - begun);
    }
    assert.equal(answers[0].action, answers[1].action);
  }
  await Promise.all(bots.map(({ seat }) => seat.close()));
  const [counted, plain] = times.map((all) => median(all.slice(WARM_UP)));
  const millions = Math.round(answers[0].budget.used / 1e6);
  return {
    work: `${work}, median of ${TURNS} turns`,
    measured: `${Math.round(counted)} ms for ${millions} million instructions: ${(counted / plain).toFixed(1)} times`,
    baseline: `${Math.round(plain)} ms ${against}`,
    target: `${most} times`,
    holds: counted / plain <= most,
  };
}

/** Debian's Python is built with profiles, and so is the harder one to match. */
function racePython(): Promise<Row> {
  const [python, script] = [process.env.BENCH_PYTHON ?? "/usr/bin/python3", packagePath("test/bench/search.py")];
  process.env.PYTHONPATH = packagePath("client/starters/python");
  const version = execFileSync(python, ["--version"], { encoding: "utf8" }).trim();
  const native = nativeOf(python, ["-B", script]);
  return race("A search in counted Python", { "bot.py": readFileSync(script) }, native, `in native ${version}`, 4);
}

async function raceC(): Promise<Row> {
  const folder = mkdtempSync(join(tmpdir(), "ringside-bench-"));
  const flags = ["-O2", `-I${packagePath("client/starters/c")}`, packagePath("test/bench/search.c"), "-o"];
  execFileSync("clang", [...flags, join(folder, "bot")]);
  execFileSync("clang", ["--target=wasm32-wasi", ...flags, join(folder, "bot.wasm")]);
  const files = { "bot.wasm": readFileSync(join(folder, "bot.wasm")) };
  const row = await race("A search in counted C", files, nativeOf(join(folder, "bot"), []), "native, by clang -O2", 3);
  rmSync(folder, { recursive: true });
  return row;
}

async function readyMs(files) {
  const begun = performance.now();
  const { seat, turn } = sandboxOf(files);
  assert.equal((await turn()).action, 1);
  const tookMs = performance.now() - begun;
  await seat.close();
  return tookMs;
}

async function startUp(language, files, targetMs = undefined): Promise<Row> {
  const coldMs = await readyMs(files);
  const times = [];
  for (let run = 0; run < 9; run++) times.push(await readyMs(files));
  return {
    work: `A new ${language} seat's first answer, median of 9`,
    measured: `${Math.round(median(times))} ms`,
    baseline: `${Math.round(coldMs)} ms for a server's first`,
    ...(targetMs && { target: `${targetMs} ms`, holds: median(times) <= targetMs }),
  };
}

export default async function speedRows(): Promise<Row[]> {
  return [
    await startUp("Python", { "bot.py": "import ringside\nringside.run(lambda view, context: 1, game='')" }, READY_MS),
    await startUp("TypeScript", acting("return 1;")),
    await racePython(),
    await raceC(),
  ];
}
