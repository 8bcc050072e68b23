import { expect, onTestFinished, test } from "vitest";
import { checkCode } from "../../../../server/match/languages.ts";
import { packagePath } from "../../../../server/paths.ts";
import { NO_FAULTS, starter } from "../../../support/bots.ts";
import { codeFrom, playSeat, sandboxOf } from "../../../support/sandbox.ts";

/** Runs the view as code on line 5, and answers with its `r`, or else with the number of turns that it remembers. */
const OBEDIENT = `import ringside
def act(view, context):
    context.memory["turns"] = context.memory.get("turns", 0) + 1
    names = {"context": context}
    exec(view, names)
    return names.get("r", context.memory["turns"])
ringside.run(act, game="test")
`;

/** With a tenth of the usual budget, so that using it up is quick. */
function open(files = {}, options = {}) {
  const sandbox = sandboxOf({ "bot.py": OBEDIENT, ...files }, { spec: { budgetFactor: 0.1 }, ...options });
  onTestFinished(() => sandbox.seat.close());
  return sandbox;
}

test.each([
  ["maze", ["random"], { options: { rounds: 60 } }],
  ["royale", ["random"], {}],
  ["zombies", ["random"], { map: { name: "skirmish" }, options: { rounds: 60 } }],
])("the starter plays %s with no fault, well within the budget", async (game, others, request) => {
  const { result, peakShare } = await playSeat(
    game,
    { source: { "bot.py": starter(`python/${game}.py`) } },
    others,
    request,
  );
  expect(result.players[0]).toMatchObject({ faults: NO_FAULTS });
  expect(peakShare).toBeGreaterThan(0);
  expect(peakShare).toBeLessThan(0.1);
});

test("a bot imports its own packages and the standard library, and reads its own data", async () => {
  const sandbox = open({
    "brain/__init__.py": "",
    "brain/wéights.py": "from pathlib import Path\nW = list((Path(__file__).parent / 'net.bin').read_bytes())",
    "brain/net.bin": Uint8Array.of(0, 255),
    "book.txt": "é🐭",
  });
  const code = `import os, fractions, zlib\nfrom brain import wéights\nprint("hi")
r = [wéights.W, open("book.txt").read(), os.listdir("brain"), str(fractions.Fraction(2, 4)), zlib.crc32(b"a")]`;
  const { action } = await sandbox.turn(code);
  expect(action).toEqual([[0, 255], "é🐭", ["__init__.py", "net.bin", "wéights.py"], "1/2", 3904355907]);
  expect(sandbox.log).toBe("hi\n");
});

test("its context has marks, a budget and chance, as TypeScript's has", async () => {
  const { turn } = open();
  const marks = `context.debug("a", dots=[{"at": (1, 2)}]); context.debug({"text": "b", "lines": [{"from": (0, 0), "to": (1, 1)}]})`;
  const { action, debug } = await turn(`${marks}\nr = [context.random(), context.random.choice([7])]`);
  expect(debug).toEqual({ text: "a\nb", dots: [{ at: [1, 2] }], lines: [{ from: [0, 0], to: [1, 1] }] });
  expect(action).toEqual([expect.any(Number), 7]);
  const watchful = await turn("while context.budget_left() > 0: pass");
  expect(watchful).toMatchObject({ action: 2, budget: { allowed: 90_000_000 } });
  expect(watchful.budget.used).toBeGreaterThan(85_000_000);
});

test("nothing but its own files is in reach", async () => {
  const { turn } = open();
  expect((await turn("import os; r = os.listdir('/../..')")).action).toEqual(["lib", "bot"]);
  for (const [code, message] of [
    [`open(${JSON.stringify(packagePath("package.json"))})`, "FileNotFoundError"],
    ["open('notes.txt', 'w')", "Read-only file system"],
    ["import socket; socket.socket()", "OSError"],
    ["import os; os.fork()", "Error"],
    ["import threading; threading.Thread(target=print).start()", "can't start new thread"],
    ["import js", "ModuleNotFoundError"],
  ]) {
    expect(await turn(code)).toMatchObject({ action: null, error: { message: expect.stringContaining(message) } });
  }
});

test("an error comes as data with its file and line, whole, and however much was logged", async () => {
  const sandbox = open({ "lib.py": "def fail():\n    print('x' * 9000)\n    raise ValueError('one\\ntwo')" });
  const { action, error } = await sandbox.turn("import lib; lib.fail()");
  expect([action, error]).toEqual([null, { message: "ValueError: one\ntwo", file: "lib.py", line: 3 }]);
  expect((await sandbox.turn("import json; json.loads('')")).error).toMatchObject({ file: "bot.py", line: 5 });
  expect(sandbox.log).toContain('File "/bot/bot.py", line 5, in act');
  expect((await sandbox.turn("x = bytearray(200_000_000)")).error.message).toBe("MemoryError");
  expect((await sandbox.turn("x = bytearray(100_000_000)")).action).toBe(4);
  expect((await sandbox.turn("moves = 1; movs")).error.message).toContain("Did you mean: 'moves'?");
});

test.each([
  ["an endless loop", "def go():\n    x = 0\n    while True: pass", 3],
  ["an endless search", "def go(n=0):\n    return n > 50 or go(n + 1) and go(n + 1)", 2],
  [
    "a loop that catches errors",
    "def go():\n    while True:\n        try: pow(3, 9999)\n        except Exception: pass",
    3,
  ],
  ["a regular expression that never ends", "import re\ndef go():\n    re.match('(a+)+$', 'a' * 60 + 'b')", 3],
  ["a loop that prints", "def go():\n    while True: print()", 2],
  ["a long sleep", "import time\ndef go():\n    time.sleep(0.04)", 3],
])("%s is stopped at its line, and the bot plays on with its memory", async (_, source, line) => {
  const { turn } = open({ "slow.py": source });
  expect(await turn("import slow; slow.go()")).toMatchObject({
    stopped: `the bot was stopped at slow.py, line ${line}: it used up its budget of 90,000,000 instructions.`,
    error: { file: "slow.py", line },
  });
  expect(await turn("")).toMatchObject({ action: 2 });
});

test.each([
  ["\ndef act(view):\n    pass", "takes 1 positional argument", 3],
  ["\ndef act(view, context):\n    return {'UP'}", "set is not JSON serializable", 3],
  ["def act(view, context):\n    return input('Move? ')", "it cannot use input()", 3],
  ["input()\ndef act(view, context): pass", "remove any input()", 4],
  ["import pdb, doctest, unittest\ndef act(view, context): oops", "NameError", 3],
])("a beginner's mistake %# gets its line", async (body, message, line) => {
  const { turn } = open({ "bot.py": `import ringside\n${body}\nringside.run(act, game="test")` });
  expect((await turn()).error).toEqual({ message: expect.stringContaining(message), file: "bot.py", line });
});

test("a bot that swallows its stop is still stopped at a line of its own", async () => {
  const { turn } = open({ "slow.py": "while True:\n    try: x = abs(1)\n    except: pass" });
  for (const code of ["import slow", "", ""]) expect((await turn(code)).error?.file ?? "slow.py").toBe("slow.py");
});

test("a bot that cannot be woken starts afresh before it would idle for the match", async () => {
  const { turn } = open();
  const answers = [await turn("sum(range(10**12))"), await turn(""), await turn(""), await turn(""), await turn("")];
  expect(answers.map(({ stopped }) => stopped?.includes("afresh"))).toEqual([false, false, false, true, undefined]);
  expect(answers[4].action).toBe(1);
});

test("the same turns give the same actions and counts, alone or in a crowd, down to where it was stopped", async () => {
  const turns = [
    "import os, time, random, datetime\nr = [random.random(), os.urandom(4).hex(), time.time(), str(datetime.datetime.now()), list({'a', 'b', 'c'}), id(context)]",
    "context.memory['n'] = 0\nwhile True: context.memory['n'] += 1",
    "r = context.memory['n']",
  ];
  async function history(botSeed) {
    const { turn } = open({}, { botSeed });
    return [await turn(turns[0]), await turn(turns[1]), await turn(turns[2])];
  }
  const alone = await history("one");
  expect(alone[2].action).toBeGreaterThan(10_000);
  const [other, ...crowd] = await Promise.all(["two", "one", "one"].map(history));
  expect(crowd).toEqual([alone, alone]);
  expect(other[0].action[0]).not.toBe(alone[0].action[0]);
});

test("a bot may read stdin itself, and an error that ends it leads to its line", async () => {
  const source = `import json, sys
while True:
    message = json.loads(input())
    if message["type"] == "turn" and message["view"] != "ignore":
        print("thinking")
        print(json.dumps({"id": message["id"], "action": message["deadlineMs"] // message["view"]}))`;
  const sandbox = open({ "bot.py": source });
  expect((await sandbox.turn(1)).action).toBe(30);
  expect(sandbox.log).toBe("thinking\n");
  expect((await sandbox.turn("ignore")).stopped).toContain("it waited for its next turn without answering");
  expect(await sandbox.turn(0)).toMatchObject({
    stopped:
      "the bot was stopped at line 6: ZeroDivisionError: division by zero. It starts afresh, with an empty memory.",
    error: { file: "bot.py", line: 6 },
  });
  expect((await sandbox.turn(2)).action).toBe(15);
});

test("a helper that the author has changed keeps its changes, and a module may have a name of the library's", async () => {
  const helper = `${starter("python/ringside.py")}\nMINE = 7\ndef run(act, game): pass`;
  const { turn } = open({ "ringside.py": helper, "bisect.py": "MINE = 8" });
  expect((await turn("import ringside, bisect; r = [ringside.MINE, bisect.MINE]")).action).toEqual([7, 8]);
});

test("one write of all its memory costs only the bot", async () => {
  const { turn } = open();
  expect((await turn("import os; os.write(2, b'\\xff' * 100_000_000); r = 'written'")).action).toBe("written");
});

test("a file as Windows saves it is taken", async () => {
  const { turn } = open({ "bot.py": `\uFEFF${OBEDIENT.replaceAll("\n", "\r\n")}` });
  expect((await turn("1 / 0")).error).toMatchObject({ file: "bot.py", line: 5 });
});

test.each([
  [{ "bot.py": "x = 1\ny = 'open\nz = 2\n" }, "Line 2: SyntaxError: unterminated string literal (detected at line 2)."],
  [{ "bot.py": "import lib", "lib.py": "\n\nif x:\npass" }, /^lib.py, line 4: IndentationError: expected an indented/],
  [
    { "bot.py": "\nimport numpy" },
    /^Line 2: ModuleNotFoundError: No module named 'numpy'. The sandbox has the standard/,
  ],
  [{ "bot.py": "def act(view, context): pass" }, /^Its program ended. It must call ringside.run/],
  [{ "bot.py": "import sys\nsys.exit(3)" }, "Line 2: its program exited with SystemExit(3)."],
])("refuses files %#, with the place and the cause", async (files, message) => {
  await expect(checkCode(codeFrom(files))).rejects.toThrow(message);
});
