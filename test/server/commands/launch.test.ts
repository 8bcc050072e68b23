import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BotProcess } from "../../../client/sdk/process/bot-process.ts";
import { findBot, freeze, launchOf } from "../../../server/match/bot-source.ts";
import { packagePath } from "../../../server/paths.ts";
import { NO_FAULTS } from "../../support/bots.ts";
import { ringside, scratch } from "../../support/cli.ts";
import { pythonTest } from "../../support/needs.ts";

const crlf = (text) => text.replaceAll("\n", "\r\n");
const ECHO_SH = 'for word in "$@"\ndo echo "$word"\ndone\n';
const ECHO_PY = 'import sys\nprint("\\n".join(sys.argv[1:]))\n';
const ECHO_JS = 'console.log(process.argv.slice(2).join("\\n")); process.exit();';

function folderWith(files, mode = 0o644) {
  const folder = scratch(files);
  for (const name of Object.keys(files)) chmodSync(join(folder, name), mode);
  return folder;
}

/** All that a bot prints when it is started, and given no turn. */
function outputOf(source) {
  let output = "";
  return new Promise((resolve) => {
    new BotProcess(launchOf(source), { log: (text) => (output += text), exit: () => resolve(output) });
  });
}

describe("a file is given its arguments as text", () => {
  pythonTest.for([
    ["bot.py", ECHO_PY, 0o644],
    ["bot.py", ECHO_PY, 0o755],
    ["bot.ts", ECHO_JS, 0o644],
    ["bot.mjs", crlf(`\uFEFF#!/usr/bin/env node\n${ECHO_JS}`), 0o755],
    ["start.sh", `#!/bin/sh\n${ECHO_SH}`, 0o755],
    ["start.sh", `#!/bin/sh -e\n${ECHO_SH}`, 0o644],
    ["start.sh", ECHO_SH, 0o644],
    ["start.sh", crlf(`#!/bin/sh -\n${ECHO_SH}`), 0o755],
    ["start", crlf(`\uFEFF#!/usr/bin/env bash\n${ECHO_SH}`), 0o755],
    ["start", crlf(ECHO_SH), 0o755],
    ["start", crlf(`#!/usr/bin/env -S python3 -u\n${ECHO_PY}`), 0o644],
    ["start", `#!/home/ada/venv/bin/python\n${ECHO_PY}`, 0o755],
  ])("%s, case %#", async ([name, text, mode]) => {
    const file = join(folderWith({ [name]: text }, mode), name);
    const given = `--depth 3 "a  b" '$HOME; c'`;
    const [bare, quoted] = [`${file} ${given}`, `"${file}" ${given}`].map((line) => findBot(line, []));
    expect(bare.name).toBe(name.split(".")[0]);
    for (const source of [bare, freeze(quoted)]) expect(await outputOf(source)).toBe("--depth\n3\na  b\n$HOME; c\n");
  });
});

test("a line that the shell can run is left to the shell", async () => {
  const folder = folderWith({ "bot.py": '#!/bin/sh\necho "$@"\n' }, 0o755);
  expect(await outputOf(findBot(`"${folder}/bot.py" $((1 + 2)) | tr 3 x`, []))).toBe("x\n");
});

test.for([
  ["start", "#!/usr/bin/env klingon\n", "", /start is a script for klingon, which is not installed/],
  ["start.sh", crlf('#!/bin/bash\ncd "$BASH_SOURCE"\n'), "", /has Windows line endings \(CRLF\); save it with LF/],
  ["bot", "\x7fELF\0", "", /nor executable; run chmod \+x/],
  ["run.bat", crlf("@echo off\n"), "", /runs only on Windows/],
  ["bot.py", "", " > log", /No shell reads the > in/],
])("%s is refused with the cause, case %#", ([name, text, rest, cause]) => {
  expect(() => findBot(join(folderWith({ [name]: text }), name) + rest, [])).toThrow(cause);
});

test.for(["sh start.sh", "./start.sh"])("the command %s fails on CRLF, and the log says so", async (command) => {
  const folder = folderWith({ "start.sh": crlf(`#!/bin/sh\n${ECHO_SH}`) }, 0o755);
  expect(await outputOf(findBot(`cd "${folder}" && ${command}`, []))).toMatch(/start\.sh has Windows line endings/);
});

test("a script that fails with CRLF only further down has that in its log", async () => {
  const folder = folderWith({ "start.sh": "#!/bin/sh\ntrue\r\n" }, 0o755);
  expect(await outputOf(findBot(join(folder, "start.sh"), []))).toMatch(/start\.sh has Windows line endings/);
});

test("a script that fails with a BOM has that in its log", async () => {
  const folder = folderWith({ start: "\uFEFF#!/usr/bin/env false\n" });
  expect(await outputOf(findBot(join(folder, "start"), []))).toMatch(/start has a BOM; save it/);
});

test("a launch that Node refuses outright is an exit like any other", async () => {
  const why = await new Promise((exit) => new BotProcess({ command: "echo \0" }, { exit }));
  expect(why).toMatch(/^its process could not start \(.*null bytes/);
});

describe("a data file beside the bot", () => {
  const run = (line, files) => outputOf(findBot(line.replace("DIR", scratch({ ...files, "my data.txt": "42" })), []));

  pythonTest.for(["DIR/bot.py", 'python3 "DIR/bot.py"', 'cd "DIR" && python3 -m bot'])(
    "is found by %s",
    async (line) => {
      const bot = 'import os; print(open(os.environ["RINGSIDE_BOT_DIR"] + "/my data.txt").read())';
      expect(await run(line, { "bot.py": bot })).toBe("42\n");
    },
  );

  pythonTest.for([
    ["bot.py", 'open("my data.txt")'],
    ["bot.js", 'import { readFileSync } from "node:fs"; readFileSync("./my data.txt");'],
  ])("is pointed out when %s looks for it in the working folder", async ([name, text]) => {
    const log = await run(`DIR/${name}`, { [name]: text });
    expect(log).toContain(`my data.txt is beside the bot, but the bot runs in ${process.cwd()}.`);
    expect(await run(`DIR/${name}`, { [name]: text.replace("my data", "other") })).not.toContain("beside");
  });
});

pythonTest("the Python starter plays with arguments of its own", async () => {
  const read = (name) => readFileSync(packagePath(`client/starters/python/${name}`));
  const cwd = scratch({ "my bots/bot.py": read("maze.py"), "my bots/ringside.py": read("ringside.py") });
  const args = ["match", "maze", "--bot", "my bots/bot.py --depth 3", "--rounds", "3", "--json"];
  expect(JSON.parse((await ringside(args, { cwd })).stdout).players).toMatchObject([
    { name: "bot", faults: NO_FAULTS },
  ]);
});

pythonTest("a roster's command runs beside the roster, unless its files are in the working folder", async () => {
  const bot = (place) => `import os; print("${place} in", os.path.basename(os.getcwd()))`;
  const rows = [
    ["Ada,python3 there.py", "there in class"],
    ["Bo,python3 -m there", "there in class"],
    ["Cy,there.py --depth 3", "there in class"],
    ["Dee,there.py", "there in work"],
    ["Eve,python3 here.py", "here in work"],
    ["Flo,python3 both.py", "here in work"],
  ];
  const folder = scratch({
    "class/roster.csv": ["name,bot", ...rows.map(([row]) => row)].join("\n"),
    "class/there.py": bot("there"),
    "class/both.py": bot("there"),
    "class/python3/README": "",
    "work/here.py": bot("here"),
    "work/both.py": bot("here"),
  });
  const line =
    "tournament run maze --format swiss --swiss-rounds 1 --best-of 1 --play-offs 0 --roster ../class/roster.csv --rounds 1 --jobs 1";
  const { code, stderr } = await ringside(line.split(" "), { cwd: join(folder, "work") });
  expect(code, stderr).toBe(0);
  for (const [row, output] of rows)
    expect(stderr).toMatch(RegExp(`${row.split(",")[0]}'s first output.*\n *${output}`));
  expect(stderr.match(/.* is beside the roster, but .*/g)).toEqual([expect.stringMatching(/^"both.py"/)]);
});
