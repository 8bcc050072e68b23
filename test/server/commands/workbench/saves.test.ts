import { appendFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { MatchFiles } from "../../../../server/commands/match/workbench/match-files.ts";
import { Saves } from "../../../../server/commands/match/workbench/saves.ts";
import { findBot } from "../../../../server/match/bot-source.ts";
import { scratch } from "../../../support/cli.ts";

/** `bot` is as it would be given in the folder, which "@" stands for. */
function watching(files, bot = "@") {
  const folder = scratch(files);
  const line = bot.replace(/@\S*/g, (path) => `"${folder}${path.slice(1)}"`);
  const matchFiles = new MatchFiles({ spec: {}, bots: [findBot(line, [])] }, { bot: [line] });
  const found = [...matchFiles.list()].flatMap(([path, { stamp }]) => (stamp ? path : []));
  const saves = new Saves(matchFiles);
  const at = (name) => join(folder, name);
  return {
    at,
    names: found.map((path) => relative(folder, path).replaceAll("\\", "/")).sort(),
    add: (name) => appendFileSync(at(name), "\n"),
    next: async () => (await saves.next()).map(({ name, isGone }) => `${isGone ? "-" : ""}${basename(name)}`).sort(),
    match: (during, isWhole = true) => saves.during(async () => (during?.() ?? true) && isWhole),
  };
}

test.for([
  [
    "@/ada/bot.ts",
    {
      "ada/bot.ts": 'import "./paths"; import "../lib/grid.js"; new URL("weights.json", import.meta.url);',
      "ada/paths.ts": 'import "./bot.ts"; import "./ringside.mjs";',
      "ada/weights.json": "",
      "lib/grid.ts": "",
    },
    ["ada/old.ts", "ada/ringside.mjs"],
  ],
  [
    "@/bot.py --model @/net.bin",
    {
      "bot.py": "import os, plans.rush as rush\nfrom grid import (\n  Cell,\n)",
      "grid.py": "",
      "plans/__init__.py": "",
      "plans/rush.py": "from . import waves",
      "plans/waves.py": "",
      "net.bin": "",
    },
    ["old.py", "plans/turtle.py"],
  ],
  [
    "@/Bot.java",
    { "Bot.java": "import util.*; class Bot { Paths p; Grid g; }", "Paths.java": "", "util/Grid.java": "" },
    ["Old.java"],
  ],
  ...["@", "@/src/team/RobotPlayer.java"].map((bot) => [
    bot,
    { "src/team/RobotPlayer.java": "import battlecode.common.*;", "src/team/nav/Paths.java": "" },
    ["src/other/Old.java", "build.xml"],
  ]),
  [
    "@/mybot",
    { "mybot/RobotPlayer.java": "package mybot; import battlecode.common.*; class RobotPlayer { Clock clock; }" },
    ["RingsideMain.java", "battlecode/common/Clock.java"],
  ],
  ["node @/raw.js", { "raw.js": 'require("./grid")', "grid.js": "" }, ["old.js"]],
  ["@", { "bot.py": "", "data/net.bin": "" }, ["__pycache__/a.pyc", ".bot.py.swp", "bot.py~", "out.log"]],
])("the files of %s are watched, and no others", ([bot, files, others]) => {
  const { names } = watching({ ...files, ...Object.fromEntries(others.map((name) => [name, ""])) }, bot);
  expect(names).toEqual(Object.keys(files).sort());
});

test("a save by rename is one save, and a file that was missing counts once it is there", async () => {
  const { at, add, next } = watching({ "bot.ts": "", "old.ts": "" }, "@/bot.ts");
  writeFileSync(at("new"), 'import "./paths.ts"; import "./old.ts";');
  renameSync(at("new"), at("bot.ts"));
  expect(await next()).toEqual(["bot.ts"]);
  add("paths.ts");
  expect(await next()).toEqual(["paths.ts"]);
  rmSync(at("bot.ts"));
  expect(await next()).toEqual(["-bot.ts"]);
});

test("what a bot writes is no save, but data that it leaves alone is one even during a match", async () => {
  const { at, add, next, match } = watching({ "bot.py": "", "seen.txt": "", "net.bin": "" });
  await match(() => ["seen.txt", "first.csv"].forEach(add));
  await match(() => {
    ["seen.txt", "second.csv", "net.bin"].forEach(add);
    writeFileSync(at("bot.py"), "");
  });
  expect(await next()).toEqual(["net.bin"]);
  await match();
  add("seen.txt");
  expect(await next()).toEqual(["seen.txt"]);
});

test("output that reaches the bot's folder just after a match is no save", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const { add, next, match } = watching({ "bot.py": "" });
  await match(() => add("out.txt"));
  ["out.txt", "bot.py"].forEach(add);
  expect(await next()).toEqual(["bot.py"]);
});

test("a bot that writes its own code does not play for ever", async () => {
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  const { add, next, match } = watching({ "bot.py": "import learnt", "learnt.py": "" });
  for (let played = 0; played < 10; played++) await match(() => add("learnt.py"), false);
  expect(await next()).toEqual(["learnt.py"]);
  await match(() => ["learnt.py", "bot.py"].forEach(add));
  expect(await next()).toEqual(["bot.py"]);
  expect(said).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("learnt.py changes in every match"));
});
