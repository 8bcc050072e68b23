import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { loadPack } from "../../../server/games/catalog.ts";
import { findBot } from "../../../server/match/bot-source.ts";
import { playLocally } from "../../../server/match/offline/play.ts";
import { packagePath } from "../../../server/paths.ts";
import { specify } from "../../../shared/match/spec.ts";
import { createRandom } from "../../../shared/random.ts";
import { GUIDE, NUMPY_PYTHON } from "../../support/learning.ts";
import type { Row } from "../row.ts";

const TARGET = 50_000;
const ENVIRONMENTS = 64;
const MAZES = 100;

const grouped = (count) => Math.round(count).toLocaleString("en");

async function python(args, cwd) {
  if (!NUMPY_PYTHON) throw new Error("no python3 has NumPy");
  const env = { ...process.env, PYTHONPATH: packagePath("client/starters/python") };
  return (await promisify(execFile)(NUMPY_PYTHON, args, { cwd, env })).stdout;
}

/** Rounds a second of two mice that act at random, with each maze's making, and no views. */
function rulesAlone(game) {
  const random = createRandom("1", "actions");
  const actions = Array.from({ length: 300 }, () => [0, 1].map(() => random.pick(game.actionSchema.options)));
  const options = game.options.parse({});
  const rateOver = (matches) => {
    const startedAt = performance.now();
    let rounds = 0;
    for (let seed = 0; seed < matches; seed++) {
      const state = game.start({ seed: String(seed), seats: 2, options });
      for (let round = 0; !game.outcome(state); round++, rounds++) game.step(state, actions[round]);
    }
    return (1000 * rounds) / (performance.now() - startedAt);
  };
  rateOver(200);
  return rateOver(1000);
}

async function speed({ game }): Promise<Row[]> {
  const baseline = `${grouped(rulesAlone(game))} for the rules alone, in Node`;
  const rows = [];
  for (const opponents of [["random"], ["greedy"], []]) {
    const rate = Number(await python([packagePath("test/bench/learning.py"), String(ENVIRONMENTS), ...opponents]));
    rows.push({
      work: `learning: ${ENVIRONMENTS} default mazes from Python, ${opponents.length ? `against ${opponents}` : "alone"}`,
      measured: `${grouped(rate)} steps a second`,
      baseline,
      ...(opponents[0] === "random" && { target: grouped(TARGET), holds: rate >= TARGET }),
    });
  }
  return rows;
}

/** The seeds of training are numbers, so it has seen none of these mazes. */
async function record(pack, bot, name) {
  const tally = { won: 0, drawn: 0, grains: 0, theirs: 0 };
  for (let maze = 0; maze < MAZES; maze++) {
    const seat = maze % 2;
    const spec = specify(pack.game, { players: ["a", "b"], seed: `unseen ${maze}`, clock: { tickMs: 0 } });
    const { winner, players } = await playLocally(pack, spec, [{ kind: "house", name }].toSpliced(seat, 0, bot));
    tally.won += +(winner === seat);
    tally.drawn += +(winner === null);
    tally.grains += players[seat].score / MAZES;
    tally.theirs += players[1 - seat].score / MAZES;
  }
  return {
    work: `learning: the guide's bot, contained, against ${name} in ${MAZES} unseen mazes`,
    measured: `${tally.won} won, ${tally.drawn} drawn; ${tally.grains.toFixed(1)} grains a match`,
    baseline: `${tally.theirs.toFixed(1)} grains for ${name}`,
    ...(name === "random" && { target: "95 won", holds: tally.won >= 95 }),
  };
}

async function guide(pack): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "ringside-learning-"));
  try {
    for (const [name, code] of Object.entries(GUIDE)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), code);
    }
    const startedAt = performance.now();
    const last = (await python(["train.py"], folder)).trim().split("\n").at(-1);
    const measured = `${Math.round((performance.now() - startedAt) / 1000)} s for ${last}`;
    const bot = findBot(join(folder, "mouse"), [], { sandbox: true });
    return [
      { work: "learning: the guide's training", measured },
      await record(pack, bot, "random"),
      await record(pack, bot, "greedy"),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default async function learningRows(): Promise<Row[]> {
  const pack = await loadPack("maze");
  return [...(await speed(pack)), ...(await guide(pack))];
}
