import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { BotProcess } from "../../../client/sdk/process/bot-process.ts";
import { findBot, freeze, launchOf } from "../../../server/match/bot-source.ts";
import { adviceOnLack } from "../../../server/match/offline/checks.ts";
import { scratch } from "../../support/cli.ts";
import { pythonTest } from "../../support/needs.ts";
import { zipOf } from "../../support/zip.ts";

const PYTHON = {
  "bot.py": 'import ringside, words\nprint(words.WORD, open("data/a.txt").read())',
  "words.py": 'WORD = "old"',
  "data/a.txt": "data",
};
const WASM = "\0asm\x01\0\0\0";

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));

function outputOf(source) {
  let output = "";
  return new Promise((resolve) => {
    new BotProcess(launchOf(source), { log: (text) => (output += text), exit: () => resolve(output) });
  });
}

pythonTest("a folder or a zip runs its entry among its files, and freezing covers them all", async () => {
  const root = scratch({ ...inFolder("ada v1.2/wrapped", PYTHON), "bo.zip": zipOf(inFolder("wrapped", PYTHON)) });
  const [folder, zip] = ["ada v1.2/", "bo.zip"].map((bot) => findBot(join(root, bot), []));
  const frozen = freeze(folder);
  writeFileSync(join(root, "ada v1.2/wrapped/words.py"), 'WORD = "newer"');
  expect([folder.name, zip.name]).toEqual(["ada v1.2", "bo"]);
  expect(await Promise.all([folder, frozen, zip].map(outputOf))).toEqual(["newer data\n", "old data\n", "old data\n"]);
});

test("a frozen folder still finds its packages and its helper", async () => {
  const root = scratch({
    "node_modules/word/index.js": 'module.exports = "found";',
    "ada/bot.ts":
      'import word from "word"; import { maze } from "./ringside.mjs"; console.log(word, maze.RICE); process.exit();',
    "ada/ringside.mjs": "",
  });
  expect(await outputOf(freeze(findBot(join(root, "ada"), [])))).toBe("found 2\n");
});

test("a house bot wins over a folder, and so does a program unless the bot is to be a hand-in", () => {
  const rosterFolder = scratch({ "greedy/bot.py": "", "sh/bot.py": "", "sh bot/bot.py": "" });
  const warn = vi.spyOn(console, "error").mockImplementation(() => {});
  const kindOf = (bot, sandbox) => findBot(bot, [{ bots: { greedy: {} } }], { rosterFolder, sandbox }).kind;
  const bots = ["greedy", "./greedy", "sh", "./sh", "sh bot"];
  expect(bots.map((bot) => kindOf(bot, false))).toEqual(["house", "source", "program", "source", "source"]);
  expect(bots.map((bot) => kindOf(bot, true))).toEqual(["house", ...Array(4).fill("sandboxed")]);
  expect(warn.mock.calls).toEqual([['"sh" is run as a command; for the folder of that name, give ./sh']]);
});

test("a .wasm is always contained: alone, in a folder or in a zip", () => {
  const root = scratch({ "a.wasm": WASM, "b/bot.wasm": WASM, "b/bot.c": "", "c.zip": zipOf({ "bot.wasm": WASM }) });
  for (const bot of ["a.wasm", "b", "c.zip"]) {
    expect(findBot(join(root, bot), [])).toMatchObject({ kind: "sandboxed", code: { language: "wasm" } });
  }
});

test("a hand-in's junk is not walked, a file is taken alone, and links and large files are refused unread", () => {
  const root = scratch({ ...inFolder("ada", PYTHON), "ada/env/pyvenv.cfg": "" });
  const filesOf = (bot) => [...findBot(join(root, bot), [], { sandbox: true }).code.files.keys()];
  mkdirSync(join(root, "ada/env/bin"));
  symlinkSync(root, join(root, "ada/env/bin/loop"));
  expect(filesOf("ada")).toEqual(["bot.py", "data/a.txt", "words.py"]);
  expect(filesOf("ada/bot.py")).toEqual(["bot.py"]);
  expect(() => filesOf("ada/bot.py --fast")).toThrow("--sandbox cannot give arguments to bot.py.");
  expect(() => findBot("sh -c true", [], { sandbox: true })).toThrow('house bots, not "sh -c true".');

  truncateSync(join(root, "ada/data/a.txt"), 2 ** 32);
  expect(() => filesOf("ada")).toThrow(
    "ada: The files have 4,096.1 MB, over the limit of 16 MB. The largest is data/a.txt",
  );
  symlinkSync(join(root, "ada/words.py"), join(root, "ada/rival.py"));
  expect(() => filesOf("ada")).toThrow('ada: "rival.py" is a link');
});

test("advice to give the folder comes only for a lack of what lies beside the file", () => {
  const root = scratch(PYTHON);
  const advice = (error, bot = "bot.py") => adviceOnLack(join(root, bot), error);
  expect(advice("ModuleNotFoundError: No module named 'words'")).toContain("to include words.py, give the folder");
  expect(advice("FileNotFoundError: [Errno 44] No such file or directory: '/bot/data/a.txt'")).toContain(
    "include data,",
  );
  expect(advice("ModuleNotFoundError: No module named 'numpy'")).toBeUndefined();
  expect(advice("KeyError: 'words'")).toBeUndefined();
  expect(advice("ModuleNotFoundError: No module named 'words'", ".")).toBeUndefined();
});

test("a user's own searcher keeps that name, and a released house bot or a plug-in's keeps its own", () => {
  const bots = { greedy: {}, searcher: {} };
  const rosterFolder = scratch({ "searcher/bot.js": "", "greedy/bot.js": "" });
  const kindsIn = (pack) => Object.keys(bots).map((name) => findBot(name, [pack], { rosterFolder }).kind);
  expect(kindsIn({ bots })).toEqual(["house", "source"]);
  expect(kindsIn({ bots, plugin: {} })).toEqual(["house", "house"]);
  expect(findBot("searcher", [{ bots }]).kind).toBe("house");
});
