import { expect, test, vi } from "vitest";
import { Terminal } from "../../../server/commands/connect/terminal.ts";
import { FaultReporter } from "../../../server/commands/local/faults.ts";
import { NO_FAULTS } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { pythonTest } from "../../support/needs.ts";

const PYTHON_CHAIN = [
  ...["Traceback (most recent call last):", '  File "bot.py"', "KeyError: 1"],
  ...["", "The above exception was the direct cause of the following exception:", ""],
  ...["Traceback (most recent call last):", '  File "bot.py"', "ValueError"],
];
const JAVA_CHAIN = [
  "java.lang.Error: no",
  "\tat Bot.act",
  "Caused by: java.lang.Error: why",
  "\tat Bot.go",
  "\t... 3 more",
];

function reporter() {
  const printed = [];
  vi.spyOn(console, "error").mockImplementation((text) => printed.push(...text.split("\n")));
  return { faults: new FaultReporter("ada"), printed };
}

const skipped = (round, ...messages) => ({
  kind: "skipped",
  round,
  message: `Round ${round}: ${messages[0]}`,
  details: messages.map((message) => ({ kind: "skipped", message })),
});

test("faults that differ only in their numbers are printed once, and summed up", () => {
  const { faults, printed } = reporter();
  faults.report(skipped(3, "soldier 12 cannot move.", "soldier 907 cannot move."));
  faults.report(skipped(8, "guard 5 cannot attack.", "soldier 12 cannot move."));
  faults.sumUp({ ...NO_FAULTS, skipped: 9 });
  expect(printed).toEqual([
    "ada, skipped: Round 3: soldier 12 cannot move.",
    "ada, skipped: Round 8: guard 5 cannot attack.",
    "ada's faults, each with its first message:",
    "  3  skipped  rounds 3 to 8  soldier 12 cannot move.",
    "  1  skipped  round 8        guard 5 cannot attack.",
    "  5  skipped                 others",
  ]);
});

test("a fault that came once is not told twice", () => {
  const { faults, printed } = reporter();
  faults.report(skipped(3, "soldier 12 cannot move."));
  faults.sumUp({ ...NO_FAULTS, skipped: 1 });
  expect(printed).toHaveLength(1);
});

test("a log that comes a line at a time, before its answer, loses only the traces that it has shown", () => {
  const { faults, printed } = reporter();
  const trace = (message) => ["Traceback (most recent call last):", '  File "bot.py"', message];
  for (const [round, [message, line]] of [
    ["KeyError: 1", 4],
    ["KeyError: 2", 4],
    ["KeyError: 3", 9],
    ["NameError", 5],
  ].entries()) {
    for (const text of [`round ${round}`, ...trace(message)]) faults.log(`${text}\n`);
    faults.answered({ id: round + 1, error: { message, file: "bot.py", line } });
  }
  expect(printed.map((line) => line.replace("[ada] ", ""))).toEqual([
    ...["round 0", ...trace("KeyError: 1"), "round 1", "round 2"],
    "ada, thrown: Round 2: KeyError: 3 (bot.py, line 9)",
    ...["round 3", ...trace("NameError")],
  ]);
});

pythonTest.each([[[]], [["--sandbox"]]])(
  "a bot that throws in every round has its trace shown once %j",
  async (flags) => {
    const cwd = scratch({
      "ts/bot.ts":
        'export default { act(view, { round }) { console.log("at", round); throw new RangeError("no " + round); } };',
      "py/bot.py": 'import ringside\nringside.run(lambda view, context: [][context.round], game="maze")',
    });
    const line = ["match", "maze", "--bot", "ts", "--bot", "py", "--rounds", "20", "--deadline", "60000", ...flags];
    const { stderr } = await ringside(line, { cwd });
    expect(stderr.match(/^\[ts] at \d+$/gm)).toHaveLength(20);
    expect(stderr.match(/^\[(ts|py)] (RangeError|Traceback)/gm)).toHaveLength(2);
    expect(stderr).toContain("  20  thrown  rounds 0 to 19  RangeError: no 0 (bot.ts, line 1)\n");
    expect(stderr).toContain("  20  thrown  rounds 0 to 19  IndexError: list index out of range (bot.py, line 2)\n");
  },
);

pythonTest.each([[[]], [["--sandbox"]]])(
  "so has one whose error has a cause, or a message of several lines %j",
  async (flags) => {
    const cwd = scratch({
      "ts/bot.ts": 'export default { act(view, { round }) { throw new Error("no way\\n\\nfrom " + round); } };',
      "py/bot.py": `import ringside
def act(view, context):
    print("at", context.round)
    try: {}[context.round]
    except KeyError: raise ValueError("no way\\nfrom here")
ringside.run(act, game="maze")`,
    });
    const logsOf = async (rounds) => {
      const line = ["match", "maze", "--bot", "ts", "--bot", "py", "--rounds", rounds, "--deadline", "60000", ...flags];
      return (await ringside(line, { cwd })).stderr
        .match(/^\[(ts|py)].*/gm)
        .map((one) => one.replace(/".*\//, ""))
        .sort();
    };
    const first = await logsOf("1");
    expect(first).toEqual(expect.arrayContaining(["[py] KeyError: 0", "[py] from here", "[ts] from 0"]));
    expect(await logsOf("3")).toEqual([...first, "[py] at 1", "[py] at 2"].sort());
  },
);

test.each([
  ["ValueError", PYTHON_CHAIN],
  ["java.lang.Error: no", JAVA_CHAIN],
])("connect shows the cause of %s once, and a line that no answer follows", async (message, trace) => {
  const { printed } = reporter();
  const terminal = new Terminal({ name: "ada", game: "maze", isHouse: false, houseNames: [] });
  for (const id of [1, 2]) {
    for (const line of trace) terminal.log(`${line}\n`);
    terminal.answer({ id, error: { message } });
  }
  terminal.log("Killed\n");
  await Promise.resolve();
  expect(printed).toEqual([...trace, "Killed"].map((line) => `[ada] ${line}`));
});

test("a house bot's faults are in the JSON alone", async () => {
  const terms = "--seed 1 --rounds 400";
  const run = (line) => ringside(`${line} ${terms}`.split(" "), { isLong: true });
  const { players } = JSON.parse((await run("match zombies --bot random --bot direwolf --json")).stdout);
  expect(players.some(({ faults }) => faults.skipped > 0)).toBe(true);
  for (const line of [
    "match zombies --bot random --bot direwolf",
    "compare zombies random direwolf --max-pairs 1 --jobs 1",
    "tournament run zombies --format round-robin --bot random --bot direwolf --best-of 1 --jobs 1",
  ]) {
    const { stdout, stderr } = await run(line);
    expect(stdout + stderr).not.toMatch(/skipped|fault/i);
  }
});
