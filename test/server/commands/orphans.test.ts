import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { python } from "../../support/bots.ts";
import { ringside, scratch, startRingside } from "../../support/cli.ts";
import { AUCTION } from "../../support/guide.ts";
import { pythonTest } from "../../support/needs.ts";
import { spawnServer, startServer, until } from "../../support/server.ts";

/** A process that has ended, but that nobody has reaped, still takes signals. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** One child stays in the bot's process group, and the other leaves it. */
const PRELUDE = `children = [subprocess.Popen(["sleep", "120"], start_new_session=apart) for apart in (False, True)]
open("draft", "w").write(json.dumps([os.getpid()] + [child.pid for child in children]))`;
const STUCK = { "bot.py": python('os.rename("draft", "pids"); time.sleep(120)', PRELUDE) };

/** Waits until the bot is stuck in a turn, and returns its processes. */
async function stuckIn(cwd) {
  await until(() => existsSync(join(cwd, "pids")));
  const pids = JSON.parse(readFileSync(join(cwd, "pids"), "utf8"));
  onTestFinished(() => {
    for (const pid of pids.filter(isRunning)) process.kill(pid, "SIGKILL");
  });
  return pids;
}

async function expectAllEnd(cwd, run, signal) {
  const pids = await stuckIn(cwd);
  expect(pids.filter(isRunning)).toEqual(pids);
  run.child.kill(signal);
  expect(await until(() => !pids.some(isRunning))).toBe(true);
}

describe("no bot, and no child of a bot, outlives", () => {
  pythonTest("its match", async () => {
    const cwd = scratch({ "bot.py": `${python("pass", PRELUDE)}os.rename("draft", "pids"); time.sleep(120)` });
    await ringside(["match", "maze", "--bot", "python3 bot.py", "--rounds", "2"], { cwd });
    const pids = await stuckIn(cwd);
    expect(await until(() => !pids.some(isRunning))).toBe(true);
  });

  pythonTest("Ctrl-C", async () => {
    const cwd = scratch(STUCK);
    const run = startRingside(["match", "maze", "--bot", "bot.py"], { cwd });
    await expectAllEnd(cwd, run, "SIGINT");
    expect((await run.done).code).toBe(130);
  });

  pythonTest.for([
    ["match", "maze", "--bot", "python3 bot.py; true"],
    ["compare", "maze", "bot.py", "greedy", "--jobs", "1"],
  ])("kill -9 of %s", async (args) => {
    const cwd = scratch(STUCK);
    await expectAllEnd(cwd, startRingside(args, { cwd, env: { TMPDIR: cwd } }), "SIGKILL");
  });

  test("kill -9 of a tournament that is stuck in a house bot", async () => {
    const bots = `import { renameSync, writeFileSync } from "node:fs";
      const act = () => {
        writeFileSync("draft", JSON.stringify([process.pid]));
        renameSync("draft", "pids");
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000);
      };
      export default { stuck: { act } };`;
    const cwd = scratch({ ...AUCTION, "auction/bots.ts": bots });
    const line = "tournament run auction --plugin auction --format round-robin --bot stuck --bot stuck --jobs 1";
    await expectAllEnd(cwd, startRingside(line.split(" "), { cwd }), "SIGKILL");
  });

  pythonTest("kill -9 of connect", async () => {
    const [cwd, server] = [scratch(STUCK), await startServer()];
    const args = ["connect", server.url, "bot.py", "--name", "ada", "--game", "maze"];
    const run = startRingside(args, { cwd, env: { RINGSIDE_HOME: cwd, TMPDIR: cwd } });
    await server.connected("ada");
    await server.order({ players: ["ada"] });
    await expectAllEnd(cwd, run, "SIGKILL");
  });

  pythonTest("kill -9 of serve", async () => {
    const cwd = scratch(STUCK);
    const server = await spawnServer({ args: ["--bot", `ada=cd "${cwd}" && python3 bot.py`] });
    await server.order({ players: ["ada"] });
    await expectAllEnd(cwd, server.process, "SIGKILL");
  });
});
