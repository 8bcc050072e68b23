// ringside_env.py, as its users get it. Most of the checks are in the Python files beside this one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import which from "which";
import { packagePath } from "../../../../server/paths.ts";
import { NO_FAULTS } from "../../../support/bots.ts";
import { CLI, ringside, scratch, start } from "../../../support/cli.ts";
import { descendantsOf, pathWith, stateOf } from "../../../support/jail.ts";
import { GUIDE, NUMPY_PYTHON } from "../../../support/learning.ts";
import { testWith } from "../../../support/needs.ts";
import { until } from "../../../support/server.ts";

const GYM_PYTHON = process.env.RINGSIDE_GYM_PYTHON;
const gymTest = testWith({ name: "Gymnasium in RINGSIDE_GYM_PYTHON", isThere: Boolean(GYM_PYTHON) });
const numpyTest = testWith({ name: "Python with NumPy", isThere: Boolean(NUMPY_PYTHON) });

const HERE = packagePath("test/client/starters/env");
const IN_PACKAGE = { PYTHONPATH: packagePath("client/starters/python"), PYTHONDONTWRITEBYTECODE: "1", CLI };
const PLUGIN = Object.fromEntries(
  ["game.ts", "bots.ts"].map((name) => [`race/${name}`, readFileSync(join(HERE, "race", name))]),
);

async function runChecks(python, file) {
  const options = { cwd: scratch(PLUGIN), env: IN_PACKAGE };
  const { code, stderr } = await start(python, ["-W", "error", join(HERE, file)], options).done;
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/Ran [1-9]\d* tests/);
  return stderr;
}

gymTest("it passes Gymnasium's checks, and its vector plays as Gymnasium's own does", async () => {
  expect(GYM_PYTHON, "RINGSIDE_GYM_PYTHON must name a Python that has Gymnasium").toBeTruthy();
  await runChecks(GYM_PYTHON, "with_gymnasium.py");
});

numpyTest("episodes follow the libraries' conventions", async () => {
  const stderr = await runChecks(NUMPY_PYTHON, "episodes.py");
  expect(stderr).toContain("its process exited with code 3");
});

numpyTest("a mishap gives a sentence, and a reset mends it", async () => {
  expect(await runChecks(NUMPY_PYTHON, "mishaps.py")).toContain("The race is loaded.");
});

numpyTest.for([
  ["waits, though Python has a fork", `gym_env("maze", ["sleep 600"])`, "os.fork() or os.read(0, 1)"],
  ["is stuck", `gym_env("race", plugin="race", mishap="loop")`, "env.step(1)"],
])("Node and its bots end when Python is killed while Node %s", async ([, open, then]) => {
  const script = `import os, sys\nfrom ringside_env import *\nenv = ${open}\nenv.reset()\n${then}
print("waiting", flush=True)\nos.read(0, 1)`;
  const python = start(NUMPY_PYTHON, ["-c", script], { cwd: scratch(PLUGIN), env: IN_PACKAGE });
  await python.waitFor(/waiting|looping/);
  const [node] = descendantsOf(python.child.pid);
  const started = [node, ...descendantsOf(node)];
  // A copy of the pipe to Python's stdin would close with it, and end the fork too soon.
  const { stdin } = python.child;
  python.child.stdin = null;
  python.child.kill("SIGKILL");
  await until(() => !started.some(stateOf));
  stdin.end();
});

numpyTest("the guide's scripts work in the folder that init writes, with nothing but Node", async () => {
  const cwd = scratch(GUIDE);
  const env = { RINGSIDE_HOME: scratch(), PATH: pathWith("node"), OPENBLAS_NUM_THREADS: "1" };
  async function run(program, line) {
    const { code, stdout, stderr } = await start(program, line.split(" "), { cwd, env }).done;
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    return stdout;
  }
  const python = which.sync(NUMPY_PYTHON);
  await ringside(["init", "maze", "--language", "python", "--env"], { cwd, env });
  expect(await run(python, "first.py")).toMatch(/^[\d.]+ 2\n$/);
  await run(python, "train.py 120");
  const played = await run("node", "ringside.mjs match maze --bot mouse --bot random --sandbox --seed x --json");
  const [mouse, random] = JSON.parse(played).players;
  expect(mouse.faults).toEqual(NO_FAULTS);
  expect(mouse.score).toBeGreaterThan(Math.max(25, random.score));
});

numpyTest("init --env brings a plug-in's game, which then needs no argument", async () => {
  const cwd = scratch(PLUGIN);
  const env = { RINGSIDE_HOME: scratch() };
  await ringside(["init", "race", "--plugin", "race", "--env", "--dir", "lab"], { cwd, env });
  const script = `import ringside_env\nprint(ringside_env.gym_env("race").reset()[0])`;
  const { stdout } = await start(NUMPY_PYTHON, ["-c", script], { cwd: join(cwd, "lab"), env }).done;
  expect(stdout).toBe("{'places': [0, 0]}\n");
});

test("--env is for Python, and the command that serves it is no part of the help", async () => {
  const refused = await ringside(["init", "--language", "java", "--env"], { cwd: scratch() });
  expect(refused).toMatchObject({ code: 2, stderr: "ringside: --env is for Python, and not for --language java.\n" });
  expect((await ringside(["--help"])).stdout).not.toMatch(/^ +env/m);
});
