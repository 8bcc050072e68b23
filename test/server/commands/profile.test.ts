import { expect, test } from "vitest";
import { ringside, scratch } from "../../support/cli.ts";
import { pythonTest } from "../../support/needs.ts";

// `heavy` does five times the work of `light`, and `search` has the library do its work.
const FILES = {
  "ts/bot.ts": `import { maze } from "ringside";
import { heavy } from "./think.ts";

const light = (n: number) => { let sum = 0; for (let i = 0; i < n; i++) sum = (sum * 31 + i) % 9973; return sum; };
class Planner {
  search(view) { for (let i = 0; i < 4; i++) maze.distances(view.maze, view); }
}
export default {
  act(view, { memory, budgetLeft }) {
    const scale = budgetLeft() === Infinity ? 20 : 1;
    memory.sum = heavy(100_000 * scale) + light(20_000 * scale);
    new Planner().search(view);
    return budgetLeft() % 20_000 ? "UP" : "DOWN";
  },
};`,
  "ts/think.ts": `
export function heavy(n: number) { let sum = 0; for (let i = 0; i < n; i++) sum = (sum * 31 + i) % 9973; return sum; }`,
  "py/bot.py": `import ringside
from think import heavy

def light(n):
    for i in range(n): pass
class Planner:
    def search(self, view): ringside.maze_path(view["maze"], view["x"], view["y"], lambda x, y: False)
def act(view, context):
    heavy(100_000); light(20_000); Planner().search(view)
    return "UP"
def main():
    ringside.run(act, game="maze")
main()`,
  "py/think.py": `
def heavy(n):
    for i in range(n): pass`,
  "idle.ts": "export default { act: () => null };",
  "stuck.ts": "function spin() { for (;;); }\nexport default { act(view, { round }) { if (round) spin(); } };",
  "stuck/bot.py": `import ringside
def spin():
    while True: pass
ringside.run(lambda view, context: spin() if context.round else None, game="maze")`,
};

const match = (line) => ringside(`match maze --seed 1 ${line}`.split(" "), { cwd: scratch(FILES) });
const playersOf = async (line) => JSON.parse((await match(`${line} --json`)).stdout).players;
const named = ({ functions }, wanted) => functions.find(({ name }) => name.endsWith(wanted));

test("a contained bot's profile is in its budget's unit, and changes none of its counts", async () => {
  const line = "--bot ts --bot py --rounds 12 --sandbox";
  const [profiled, plain] = await Promise.all([playersOf(`${line} --profile`), playersOf(line)]);
  expect(profiled.map(({ profile, ...player }) => player)).toEqual(plain);
  expect(profiled.map(({ profile }) => [profile.unit, profile.functions[0]])).toMatchObject([
    ["steps", { name: "heavy", file: "think.ts", line: 2 }],
    ["instructions", { name: "heavy", file: "think.py", line: 2 }],
  ]);
  for (const { profile, budget } of profiled) {
    expect(named(profile, "heavy").own / named(profile, "light").own).toBeCloseTo(5, 0);
    expect(named(profile, "search").own).toBeGreaterThan(0);
    expect(named(profile, "act").total).toBe(profile.total - profile.outside);
    expect(profile.total / budget.total).toBeCloseTo(1, 1);
    expect(named(profile, "main")).toBeUndefined();
  }
});

pythonTest("a local bot's profile names its own functions, and none of Ringside's or of those that wait", async () => {
  const [ts, py] = (await playersOf("--bot ts --bot py --rounds 12 --deadline 60000 --profile")).map(
    (one) => one.profile,
  );
  expect([ts.unit, named(ts, "heavy"), named(ts, "light")]).toMatchObject([
    "ms",
    { file: "think.ts", line: 2 },
    { file: "bot.ts", line: 4 },
  ]);
  expect(ts.functions.filter(({ file }) => !/^(bot|think)\.ts$/.test(file))).toEqual([]);
  const names = py.functions.map(({ name, file, line }) => `${name.split(".").at(-1)} ${file}:${line}`);
  expect(names.sort()).toEqual([
    "<lambda> bot.py:7",
    "act bot.py:8",
    "heavy think.py:2",
    "light bot.py:4",
    "search bot.py:7",
  ]);
});

pythonTest.each(["--deadline 500", "--sandbox"])(
  "a bot that is stuck has a profile that says where (%s)",
  async (flag) => {
    const { stdout } = await match(`--bot stuck.ts --bot stuck --rounds 2 --profile ${flag}`);
    expect(stdout).toMatch(/% +spin +stuck\.ts:1\n/);
    expect(stdout).toMatch(/% +spin +bot\.py:2\n/);
  },
);

test("a contained match prints what each bot used of its budget", async () => {
  const { stdout } = await match("--bot stuck.ts --bot greedy --rounds 2 --sandbox");
  expect(stdout.split("\n\n").slice(1)).toEqual([
    "stuck used 50.1% of its budget, and 100.0% in its costliest turn (round 1: 3,000,000 of 3,000,000 steps).\n",
  ]);
});

test("a bot that cannot be profiled is told so, and a house bot is not", async () => {
  const { stderr } = await ringside([
    "match",
    "maze",
    "--bot",
    "node -e 0",
    "--bot",
    "greedy",
    "--rounds",
    "1",
    "--profile",
  ]);
  expect(stderr.match(/^.* has no profile/gm)).toEqual(["node has no profile"]);
});

test("a bot whose functions cost next to nothing is told so, in place of an empty table", async () => {
  const { stdout } = await match("--bot idle.ts --bot greedy --rounds 100 --sandbox --profile");
  expect(stdout).toMatch(
    /\nidle spent [\d,]+ steps a turn, and too little of that in its own functions to measure\.\n$/,
  );
  const { stderr } = await match("--bot idle.ts --bot greedy --rounds 1 --sandbox --profile");
  expect(stderr).toMatch(/^idle has no profile: .* long enough to be measured\.\n$/);
});
