import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { starter } from "../../../support/bots.ts";
import { ringside, scratch, startRingside } from "../../../support/cli.ts";
import { jailTest, pythonOnly } from "../../../support/jail.ts";
import { IDLE, rowsOf, THROWS } from "../../../support/marks.ts";
import { longTest } from "../../../support/needs.ts";
import { until } from "../../../support/server.ts";

const STARTER = starter("python/maze.py");
const SHORT = ["--map", "small", "--rounds", "40"];

longTest("broken hand-ins are marked rows, each figure has its replays, and a seed gives one sheet", async () => {
  const cwd = scratch({
    "class.csv": "Name,ID,bot\nada,1,a.py\n=bo,2,throws.js\ncy,3,\ndi,4,broken.py\n",
    ...{ "a.py": STARTER, "throws.js": THROWS, "broken.py": "def (", "idle.js": IDLE },
  });
  const call = [
    "grade",
    "maze",
    "--roster",
    "class.csv",
    "--against",
    "idle.js",
    "planner",
    "--matches",
    "2",
    ...SHORT,
  ];
  const { code, stdout } = await ringside([...call, "--seed", "7", "--json", "--csv", "first.csv"], { cwd });
  expect(code).toBe(0);
  const { seed, entrants } = JSON.parse(stdout);
  expect(seed).toBe("7");
  expect(entrants.map(({ name, status, against }) => [name, status, against[0]])).toEqual([
    ["ada", "ok", { bot: "idle", won: 2, drawn: 0, lost: 0 }],
    // It scores as little as the benchmark, but a crash is no draw.
    ["=bo", "ok", { bot: "idle", won: 0, drawn: 0, lost: 2 }],
    ["cy", "missing", { bot: "idle", won: 0, drawn: 0, lost: 0 }],
    ["di", "refused", { bot: "idle", won: 0, drawn: 0, lost: 0 }],
  ]);

  const sheet = readFileSync(join(cwd, "first.csv"), "utf8");
  expect(rowsOf(sheet)).toMatchObject([
    { Name: "ada", Status: "ok", "idle won": "2", Faults: "0", Limit: "counted", Note: "", Seed: "7", ID: "1" },
    { Name: "'=bo", Status: "crashing", Won: "0", Faults: "160", Note: expect.stringContaining("line 1: Error: boom") },
    { Name: "cy", Status: "missing", Replays: "", ID: "3" },
    { Name: "di", Status: "refused", Note: "Line 1: SyntaxError: invalid syntax." },
  ]);
  const replays = join(cwd, rowsOf(sheet)[0].Replays, "idle");
  expect(readdirSync(replays)).toEqual(["1-won.ringside", "2-won.ringside"]);
  expect((await ringside(["replay", "verify", join(replays, "2-won.ringside")])).code).toBe(0);
  if (process.platform !== "win32") expect(statSync(join(cwd, "ringside-grading")).mode & 0o077).toBe(0);

  const again = await ringside([...call, "--seed", "7", "--jobs", "1", "--csv", "second.csv"], { cwd });
  expect(again.stderr).not.toContain("goes on");
  expect(readFileSync(join(cwd, "second.csv"), "utf8")).toBe(sheet);
});

longTest(
  "after a kill, the same command goes on with its secret seed, and plays only what is left or changed",
  async () => {
    const endless = "export default { act() { for (;;) new Array(1e5).fill(0); } };";
    const cwd = scratch({ "class/ada.js": IDLE, "class/bo.js": IDLE, "class/cy.js": endless });
    const call = ["grade", "maze", "--bots", "class", "--against", "random", "--matches", "2", "--jobs", "1", ...SHORT];
    const home = join(cwd, "ringside-grading");
    const progress = () => readdirSync(home).find((name) => name.endsWith(".jsonl"));
    const lines = () => readFileSync(join(home, progress()), "utf8").trim().split("\n");
    const first = startRingside(call, { cwd });
    await until(() => existsSync(home) && progress() && lines().length >= 5);
    first.child.kill("SIGKILL");
    await first.done;
    const { seed } = JSON.parse(lines()[0]);
    const folder = readdirSync(home).find((name) => name.startsWith("maze"));
    const replaysOf = (name) =>
      readdirSync(join(home, folder, name, "random")).map((file) => join(home, folder, name, "random", file));
    for (const file of [...replaysOf("ada"), ...replaysOf("bo")]) writeFileSync(file, "kept");
    writeFileSync(join(home, progress()), '\n{"bot":"cut sh', { flag: "a" });
    writeFileSync(join(cwd, "class/bo.js"), THROWS);
    writeFileSync(join(cwd, "class/cy.js"), IDLE);

    const resumed = await ringside([...call, "--json"], { cwd });
    expect(resumed.stderr).toContain("goes on from where it stood");
    const isKept = (name) => replaysOf(name).map((file) => readFileSync(file, "utf8") === "kept");
    expect([isKept("ada"), isKept("bo")]).toEqual([
      [true, true],
      [false, false],
    ]);
    expect(progress()).toBeUndefined();
    const whole = await ringside([...call, "--json", "--seed", seed], { cwd });
    const marksOf = ({ stdout }) => JSON.parse(stdout);
    expect(marksOf(resumed)).toEqual(marksOf(whole));
  },
);

jailTest("a jailed row is marked as timed, and one whose jail is lacking is refused", async () => {
  const cwd = scratch({ "class/ada.py": STARTER, "class/bo.js": IDLE, "class/cy/Bot.java": "class Bot {}" });
  const call = [
    "grade",
    "maze",
    "--bots",
    "class",
    "--against",
    "random",
    "--matches",
    "1",
    "--python-in-jail",
    ...SHORT,
  ];
  await ringside([...call, "--deadline", "30000", "--csv", "marks.csv"], { cwd, env: { PATH: pythonOnly() } });
  expect(rowsOf(readFileSync(join(cwd, "marks.csv")))).toMatchObject([
    { Status: "ok", Limit: "timed", Faults: "0" },
    { Status: "ok", Limit: "counted" },
    { Status: "refused", Note: expect.stringMatching(/^Java cannot run in the jail/) },
  ]);
});
