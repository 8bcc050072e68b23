import fc from "fast-check";
import { expect, test } from "vitest";
import { codeOf, tidyFiles } from "../../../shared/code/bot-code.ts";
import { CODE_LIMIT } from "../../../shared/code/limits.ts";
import { isRobotCode } from "../../../shared/code/robot-player.ts";
import { filesFromJson, filesToJson } from "../../../shared/code/wire.ts";
import { bytes, zipOf } from "../../support/zip.ts";

const empty = (paths) => paths.split(" ").map((path) => [path, ""]);

test.each([
  ["bot.py search.py ringside.py", "bot.py", "python"],
  ["mine.py ringside.py notes.txt", "mine.py", "python"],
  ["Bot.py search.py", "Bot.py", "python"],
  ["mine.ts types.d.ts ringside.mjs", "mine.ts", "typescript"],
  ["bot.js bot.ts", "bot.ts", "typescript"],
  ["bot.ts old/bot.py train.py", "bot.ts", "typescript"],
  ["package.json src/bot.ts src/search.ts", "src/bot.ts", "typescript"],
  ["bot.c bot.wasm ringside.h", "bot.wasm", "wasm"],
  ["Ringside.java team/Bot.java team/Search.java", "team/Bot.java", "java"],
  ["Mine.java Ringside.java Mine.class", "Mine.java", "java"],
])("of %s, the entry is %s", (paths, entry, language) => {
  expect(codeOf(empty(paths))).toMatchObject({ entry, language });
});

test("wrapping folders and junk go, the helpers stay, and the order is the same however the files came", () => {
  const kept = "Ringside.java bot.py lib/a.py ringside.h ringside.py".split(" ");
  const junk = `.DS_Store .env .git/HEAD node_modules/a/bot.js lib/__pycache__/a.pyc Bot.class ringside.mjs
    bot.py:Zone.Identifier Thumbs.db tools/pyvenv.cfg tools/Lib/site.py`.split(/\s+/);
  const given = [...kept, ...junk].map((path) => [`hand-in\\my bot/./${path}`, ""]);
  given.push(["__MACOSX/hand-in/._bot.py", new Uint8Array(CODE_LIMIT + 1)]);
  for (const files of [given, given.toReversed(), [["Bot.ZIP", zipOf(Object.fromEntries(given.slice(0, -1)))]]]) {
    expect([...codeOf(files).files.keys()]).toEqual(kept);
  }
});

test("a folder named battlecode and a RingsideMain.java are junk only beside each other", () => {
  const kept = (paths) => [...tidyFiles(empty(paths)).keys()].join(" ");
  expect(kept("a/RingsideMain.java a/battlecode/common/Clock.java a/mybot/A.java")).toBe("A.java");
  expect(kept("battlecode/RingsideMain.java battlecode/battlecode/A.java battlecode/B.java")).toBe("B.java");
  const own = "Bot.java RingsideMain.java src/battlecode/A.java";
  expect(kept(own)).toBe(own);
});

test("a virtualenv in the bot's own folder goes, and a zip among other files is data", () => {
  expect([...tidyFiles(empty("pyvenv.cfg bin/python lib/a.py bot.py a.zip")).keys()]).toEqual(["a.zip", "bot.py"]);
});

/** A path with a "*" is a file that imports Battlecode's API, and one with a "!" starts a bot by itself. */
const onApi = (paths) =>
  paths
    .split(" ")
    .map((path) => [
      path.replace(/[*!]/g, ""),
      (path.includes("*") ? "import battlecode.common.*;" : "") + (path.includes("!") ? "Ringside.run(bot);" : ""),
    ]);

test.each([
  ["Bot.java RobotPlayer.java*", "RobotPlayer.java"],
  ["Bot.java RobotPlayer.java", "Bot.java"],
  ["README src/base/Bot.java src/team/RobotPlayer.java* test/team/PlayerTest.java*", "src/team/RobotPlayer.java"],
  ["README team/RobotPlayer.java* team/old/RobotPlayer.java*", "team/RobotPlayer.java"],
  ["Bot.java* team/RobotPlayer.java*", "team/RobotPlayer.java"],
  ["Bot.java*! RobotPlayer.java* battlecode/common/Clock.java", "Bot.java"],
  ["Bot.java! rivals/a/RobotPlayer.java* rivals/b/RobotPlayer.java*", "Bot.java"],
  ["bot.py rivals/a/RobotPlayer.java* rivals/b/RobotPlayer.java*", "bot.py"],
])("of %s, the entry is %s", (paths, entry) => expect(codeOf(onApi(paths)).entry).toBe(entry));

test("a RobotPlayer.java that starts itself is an ordinary bot, whatever it imports", () => {
  expect(["*", "*!"].map((marks) => isRobotCode(codeOf(onApi(`RobotPlayer.java${marks}`))))).toEqual([true, false]);
});

test("a zip with several packages that have a RobotPlayer is refused, and all are named", () => {
  const files = onApi("repo/a/RobotPlayer.java* repo/a/v1/RobotPlayer.java* repo/old/src/b/RobotPlayer.java*");
  expect(() => codeOf([["repo.zip", zipOf(Object.fromEntries(files))]])).toThrow(
    "There are 3 packages with a RobotPlayer, but a zip or a hand-in is one bot; take the folder of just one: a, a/v1, old/src/b.",
  );
});

const UTF_16 = Buffer.from("\uFEFFprint()", "utf16le");

test.each([
  [empty("bot.py bot.ts"), "Either bot.ts or bot.py could be the bot"],
  [empty("ada/bot.py bo/bot.py"), "Either ada/bot.py or bo/bot.py could be the bot"],
  [empty("a.py b.py"), "Any of a.py, b.py could be the bot; rename the one to start from to bot.py."],
  [onApi("Archon.java* Util.java RobotPlayer.java.txt*"), "rename the one to start from to RobotPlayer.java."],
  [empty("bot.c ringside.h"), "bot.c must first be built for WASI, as bot.wasm."],
  [empty("bot.py.txt ringside.py"), "(bot.ts, bot.py, bot.wasm, Bot.java), only bot.py.txt, ringside.py."],
  [[], "nor any other file"],
  [empty("..\\bot.py"), "climbs out"],
  [empty("C:\\bot.py"), "is absolute"],
  [empty("bot.py a a/b"), '"a" is both a file and a folder.'],
  [empty("bot.py Data/a data/b"), '"Data" and "data" differ only in case'],
  [empty("bot.py ./bot.py"), 'two files named "bot.py"'],
  [empty("bot.py a\0b"), "not text"],
  [empty("bot.py ."), "no name"],
  [empty(`bot.py ${"é".repeat(128)}`), "limit of 255 bytes"],
  [Array.from({ length: 2001 }, (_, at) => [`${at}`, ""]), "limit of 2,000"],
  [[...empty("bot.py"), ["net.bin", new Uint8Array(CODE_LIMIT + 1)]], "16.1 MB, over the limit of 16 MB"],
  [[...empty("bot.py"), ["search.py", UTF_16]], "search.py: the file is not UTF-8 text"],
])("files that are no bot are refused: case %$", (files, cause) => expect(() => codeOf(files)).toThrow(cause));

test("every byte and every name comes back from JSON, and text travels as text", () => {
  const files = new Map([
    ["__proto__", bytes("\uFEFFa\r\n😀")],
    ["nul", bytes("a\0")],
    ["utf-16", new Uint8Array(UTF_16)],
  ]);
  const text = JSON.stringify(filesToJson(files));
  expect(text).toContain('{"__proto__":"\uFEFFa\\r\\n😀","nul":{"base64":"YQA="}');
  expect(filesFromJson(JSON.parse(text))).toEqual(files);
  const anyFile = fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" }).map(bytes));
  const comesBack = (file) =>
    expect(filesFromJson(JSON.parse(JSON.stringify(filesToJson([["a", file]])))).get("a")).toEqual(file);
  fc.assert(
    fc.property(anyFile, (file) => void comesBack(file)),
    { seed: 1 },
  );
});

test("base64 may come in lines, and what is not of the form is named", () => {
  expect(filesFromJson({ a: { base64: "YW\nJj\n" } }).get("a")).toEqual(bytes("abc"));
  expect(() => filesFromJson({ a: { base64: "a*b=" } })).toThrow('files["a"].base64 is not valid base64.');
  expect(() => filesFromJson({ a: null })).toThrow('files["a"] is null, but must be text or {"base64":"…"}.');
  expect(() => filesFromJson([])).toThrow("must be an object");
});
