import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BotProcess } from "../../../client/sdk/process/bot-process.ts";
import { findBot, launchOf } from "../../../server/match/bot-source.ts";
import { CIRCLER_PY, NO_FAULTS, python, WANDERER_TS } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { pythonTest } from "../../support/needs.ts";

const MATCH = ["match", "maze", "--seed", "7", "--rounds", "40", "--json"];

/** Plays the bot against greedy, in a folder with these files. */
async function play(bot, files, ...flags) {
  const cwd = scratch(files);
  const { code, stdout, stderr } = await ringside([...MATCH, "--bot", bot, "--bot", "greedy", ...flags], { cwd });
  expect(code, stderr).toBe(0);
  return { result: JSON.parse(stdout), stderr, cwd };
}

test("a TypeScript bot imports the SDK and its own files with nothing installed, from a path with a space", async () => {
  const { result } = await play("my bots/wanderer.ts", {
    "my bots/wanderer.ts": 'export { default } from "./bare";',
    "my bots/bare.ts": 'export { default } from "./compiled.js";',
    "my bots/compiled.ts": WANDERER_TS,
  });
  expect(result).toMatchObject({ game: "maze", seed: "7", rounds: 40, digest: expect.stringMatching(/^[0-9a-f]{8}$/) });
  expect(result.players).toMatchObject([{ name: "wanderer", faults: NO_FAULTS }, { name: "greedy" }]);
});

test("a .js bot is a module, whatever package.json lies beside it", async () => {
  const files = { "bot.js": "export default { act: async () => 'UP' };", "package.json": '{"type":"commonjs"}' };
  expect((await play("bot.js", files)).result.players[0].faults).toEqual(NO_FAULTS);
});

pythonTest("stray prints, CRLF and megabytes of stderr change nothing", async () => {
  const noise = `print("hello", {"id": 3}); print('{"note": 1}'); print("[1]"); sys.stderr.write("x" * 200000)`;
  const noisy = CIRCLER_PY.replace("view = ", `${noise}; view = `).replace("flush=True", 'end="\\r\\n", flush=True');
  const [clean, loud] = await Promise.all([
    play("bot.py", { "bot.py": CIRCLER_PY }),
    play("python3 bot.py", { "bot.py": noisy }),
  ]);
  expect(loud.result).toEqual(clean.result);
  expect(clean.result.players[0].faults).toEqual(NO_FAULTS);
  expect(loud.stderr).toContain("[bot] hello");
  expect(loud.stderr.match(/A line is over the limit of 1 MB/g)).toHaveLength(1);
});

describe("a broken bot loses its own turns and nothing else", () => {
  pythonTest.for([
    ["loops for ever", 'while turn["round"] >= 3: pass'],
    ["crashes", 'assert turn["round"] < 3'],
    ["floods", 'while turn["round"] >= 3: print("x" * 50)'],
    ["floods one endless line", 'while turn["round"] >= 3: sys.stdout.write("x" * 50000)'],
    ["closes its output", 'if turn["round"] == 3: os.close(1); time.sleep(60)'],
  ])("it %s", async ([, body]) => {
    const terms = ["--rounds", "13", "--deadline", "50", "--bank", "1000"];
    const { result } = await play("bot.py", { "bot.py": python(body) }, ...terms);
    expect(result.players.map(({ faults }) => faults)).toEqual([{ ...NO_FAULTS, late: 10 }, NO_FAULTS]);
  });

  test("a module that does not parse is shown the line, and its fault is told once and summed up", async () => {
    const { stderr } = await play("bot.js", { "bot.js": "export default {\n  act: () => 1 +* 2,\n};" });
    expect(stderr.trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^\[bot\] SyntaxError: .* on line 2 of .*bot\.js$/),
      "bot, late: Round 0: its process exited with code 1.",
      "bot's faults, each with its first message:",
      "  40  late  rounds 0 to 39  its process exited with code 1.",
    ]);
  });

  test("a module that throws idles, and its author is shown the line", async () => {
    const { result, stderr } = await play("bot.ts", {
      "bot.ts": "export default {\n  act(view: any) {\n    return view.nope.x;\n  },\n};",
    });
    expect(result.rounds).toBe(40);
    expect(stderr).toMatch(/TypeError.*\n.*bot\.ts:3/);
  });
});

pythonTest("a bot that never flushes gets a hint", async () => {
  const files = { "bot.py": CIRCLER_PY.replace(", flush=True", "") };
  const { stderr } = await play("env -u PYTHONUNBUFFERED python3 bot.py", files, "--deadline", "20");
  expect(stderr).toMatch(/Round 0: no answer came within \d+ ms\. It has never answered.*flush/);
});

pythonTest("a late answer is said to be late, and by how much", async () => {
  const body = 'if turn["round"] == 1: sys.stdin.readline()';
  const { stderr } = await play("bot.py", { "bot.py": python(body) }, "--rounds", "3", "--deadline", "200");
  expect(stderr).toMatch(/Round 1: no answer came within 200 ms\.\n.*Round 1: the answer came \d+ ms late\.\n/);
});

test("an SDK bot, which prints no answers itself, gets no hint about flushing", async () => {
  const host = new BotProcess(launchOf(findBot(join(scratch({ "bot.js": "" }), "bot.js"), [])), {
    log() {},
    exit() {},
  });
  expect(host.hint()).toBeUndefined();
  await host.close();
});

test.for([
  [["match", "chess", "--bot", "random"], /no game "chess"; the games are maze/],
  [["match", "maze"], /--bot/],
  [["compare", "bot.ts", "old.ts"], /'second'. Usage: ringside compare \[options\] <game> <first> <second>/],
  [["submit", "127.0.0.1:1", "bot.ts", "--game", "maze", "--name", "Ada", "L"], /got 3. Put quotes around a name/],
  [["match", "maze", "--bot", "gredy"], /"gredy" is no file, program or house bot/],
  [["match", "maze", "--bot", "greedy --fast"], /house bot greedy takes no arguments/],
  [["match", "maze", "--bot", "missing.py --depth 3"], /no file or program for "missing.py"/],
  [["match", "maze", "--bot", "missing.py"], /no file or program for "missing.py"/],
  [["match", "maze", "--bot", "random", "--rounds", "ten"], /--rounds.*whole number/],
  [["match", "maze", "--bot", "random", "--round", "3"], /unknown option '--round'/],
  [["match", "maze", "--bot", "random", "--set", "colour=red"], /no field "colour"/],
  [["match", "maze", "--bot", "random", "--map", "gone.txt"], /Cannot read gone.txt: no such file/],
  [["match", "maze", "--bot", "random", "--replay", "no/such/folder"], /Cannot write no\/such\/folder/],
  [["match", "royale", "--bot", "random"], /royale takes 2 to 16 bots, not 1/],
  [["connect", "ftp://127.0.0.1", "random", "--name", "ada", "--game", "maze"], /not a server's address/],
  [["serve", "--host", "127.0.0.1", "--bot", "ada"], /form NAME=BOT/],
])("ringside %s is refused in one line", async ([args, cause]) => {
  const { code, stdout, stderr } = await ringside(args, { cwd: scratch() });
  expect({ code, stdout, lines: stderr.trim().split("\n").length }).toEqual({ code: 2, stdout: "", lines: 1 });
  expect(stderr).toMatch(cause);
});
