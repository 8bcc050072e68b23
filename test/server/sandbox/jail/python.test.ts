import { expect, onTestFinished, vi } from "vitest";
import { Jail } from "../../../../server/sandbox/jail/jail.ts";
import { findPython } from "../../../../server/sandbox/jail/python.ts";
import { codeOf } from "../../../../shared/code/bot-code.ts";
import { starter } from "../../../support/bots.ts";
import { descendantsOf, jailTest } from "../../../support/jail.ts";

let opened;
const jail = () => (opened ??= Jail.open(findPython()));
const problemsOf = async (files) =>
  (await jail()).check(codeOf(Object.entries(files))).catch((error) => error.problems ?? error);
const jails = () => descendantsOf(process.pid).length;

jailTest("a syntax error in any file is refused with its line", async () => {
  expect(await problemsOf({ "bot.py": "input()", "own.py": "\uFEFFx = 1\r\ny = 'a\r\n" })).toEqual([
    { file: "own.py", line: 2, message: expect.stringMatching(/^SyntaxError: .*string/) },
  ]);
});

jailTest.for([
  ["import json\nimport absent.part", { file: "bot.py", line: 2, message: /^ModuleNotFoundError: .* 'absent'/ }],
  ["import own", { file: "own.py", line: 3, message: /^FileNotFoundError: .*weights\.bin/ }],
  ["def act(view, context): return 'UP'", { message: /code 0 before its first turn\. It must call ringside\.run/ }],
  ["import sys; sys.exit(3)", { message: /exited with code 3 before its first turn/ }],
  ["while True: print('x' * 1000)", { message: /^while the bot loaded, .* printed more than 4 MB/ }],
])("a bot that cannot start is refused: %s", async ([source, { message, ...place }]) => {
  const problems = await problemsOf({ "bot.py": source, "own.py": "\n\nopen('weights.bin')" });
  expect(problems).toEqual([{ ...place, message: expect.stringMatching(message) }]);
});

jailTest.for([
  ["the helper", starter("python/maze.py")],
  ["a file of its own", "for line in open(0): pass"],
  ["a thread", "import sys, threading; threading.Thread(target=sys.stdin.readline).start()"],
])("a bot that reads through %s is accepted as soon as it waits", async ([, source]) => {
  await jail();
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const before = jails();
  expect(await problemsOf({ "bot.py": source })).toBeUndefined();
  expect(jails()).toBe(before);
});

jailTest("a bot that is slow to start is accepted, as the clock must not refuse it", async () => {
  await jail();
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  expect(await problemsOf({ "bot.py": "while True: pass" })).toBeUndefined();
});
