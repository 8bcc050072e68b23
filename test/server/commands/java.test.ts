import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { packagePath } from "../../../server/paths.ts";
import { NO_FAULTS, starter } from "../../support/bots.ts";
import { CLI, ringside, scratch, startNode, startRingside } from "../../support/cli.ts";
import { AUCTION } from "../../support/guide.ts";
import { jailTest, pathWith, pythonOnly } from "../../support/jail.ts";
import { testWith } from "../../support/needs.ts";
import { startServer } from "../../support/server.ts";

const MATCH = ["--rounds", "5", "--seed", "1", "--deadline", "30000", "--json"];

testWith("javac")("with only a JDK, the kit plays a .java file with the sources beside it", async () => {
  const cwd = scratch({
    ...AUCTION,
    "Bot.java": starter("java/any.java").replace("println(view)", "println(Words.HELLO)"),
    "Words.java": '\uFEFFclass Words { static String HELLO = "héllo"; }',
    "Unfinished.java": "class Unfinished {",
  });
  const args = ["match", "auction", "--plugin", "auction", "--bot", "Bot.java", "--bot", "random", ...MATCH.slice(2)];
  const env = { PATH: pathWith("javac"), RINGSIDE_HOME: join(cwd, "home") };
  const { stdout, stderr } = await startNode([packagePath("dist/web/ringside.mjs"), ...args], { cwd, env }).done;
  expect(stderr).toBe("[Bot] héllo\n");
  expect(JSON.parse(stdout).players[0].faults).toEqual(NO_FAULTS);
});

testWith("javac")(
  "a folder that does not compile is refused with each place, and so is Java with no JDK or jail",
  async () => {
    const cwd = scratch({
      "ada/Bot.java": "class Bot {\n  int a = b;\n}",
      "ada/x/Y.java": "package x; class Y { Z z; }",
    });
    const play = (path, ...more) => ringside(["match", "maze", "--bot", "ada", ...more], { cwd, env: { PATH: path } });
    expect(await play(pathWith("javac"))).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(
        /^ringside: ada: x\/Y\.java, line 1: cannot find.*\nBot\.java, line 2: cannot find/s,
      ),
    });
    expect((await play(pathWith())).stderr).toMatch(/cannot be compiled, as no JDK is installed/);
    expect((await play(pathWith("javac"), "--sandbox")).stderr).toMatch(
      /in the jail, as (bubblewrap is not|the jail needs)/,
    );
  },
);

jailTest("--python-in-jail gives the machine's packages to a match, replay debug and connect", async () => {
  const cwd = scratch({ "bot.py": `import numpy, os\nprint(os.getcwd())\n${starter("python/maze.py")}` });
  const run = (...args) => ringside([...args, "--python-in-jail"], { cwd, env: { PATH: pythonOnly() } });
  const played = await run("match", "maze", "--bot", "bot.py", "--replay", "a.ringside", ...MATCH);
  expect([played.stderr, JSON.parse(played.stdout).players[0].faults]).toEqual([
    expect.stringContaining("[bot] /bot\n"),
    NO_FAULTS,
  ]);
  const debugged = await run("replay", "debug", "a.ringside", "bot.py", "--seat", "0", "--round", "4", "--json");
  expect(JSON.parse(debugged.stdout)).toMatchObject({ round: 4, firstDifference: null });

  const server = await startServer();
  const args = ["connect", server.url, "bot.py", "--name", "ada", "--game", "maze", "--python-in-jail"];
  startRingside(args, { cwd, env: { PATH: pythonOnly(), RINGSIDE_HOME: cwd } });
  await server.connected("ada");
  const { result } = await server.finished(await server.order({ players: ["ada"], rounds: 5, deadlineMs: 30_000 }));
  expect(result.players[0].faults).toEqual(NO_FAULTS);
});

jailTest("a file that was left open for Ringside by whatever started it is not open in the jail", () => {
  const open = 'import os\nprint("open:", [fd for fd in range(3, 1024) if os.path.exists(fd)])';
  const cwd = scratch({ "bot.py": `${open}\n${starter("python/maze.py")}`, secret: "" });
  const secret = openSync(join(cwd, "secret"));
  onTestFinished(() => closeSync(secret));
  // Node itself keeps those below 16 from its children.
  const stdio = Object.assign(Array(300).fill("ignore"), { 2: "pipe", 40: secret, 299: secret });
  const args = [CLI, "match", "maze", "--bot", "bot.py", "--python-in-jail", ...MATCH];
  const { stderr } = spawnSync(process.execPath, args, { cwd, stdio, env: { PATH: pythonOnly() }, encoding: "utf8" });
  expect(stderr).toBe("[bot] open: []\n");
});
