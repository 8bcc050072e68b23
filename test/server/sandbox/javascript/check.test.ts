import { expect, test } from "vitest";
import { checkCode } from "../../../../server/match/languages.ts";
import { codeFrom } from "../../../support/sandbox.ts";

const BOT = "export default { act() {} };";
const ES_MODULES = 'a bot is an ES module, with "import" and "export default".';
const UNCLOSED = 'let a = 1;\nlet b = "one;\nlet c;\n\nlet d = "two";';

test("takes TypeScript as Windows saves it, with the SDK's helpers and a top-level await", async () => {
  const lines = ['\uFEFFimport { type Bot, maze } from "ringside";', "enum Mood { Calm }", "await maze.RICE;", BOT];
  await expect(checkCode(codeFrom(lines.join("\r\n")))).resolves.toBeUndefined();
});

test("JavaScript may import what it never uses, and keeps its lines", async () => {
  const imports =
    'const a = 1\nimport net from "node:net"\n[a].at(0)\nimport { connect,\n maze, Bot } from "ringside";';
  await expect(checkCode(codeFrom({ "bot.js": `${imports}\nmaze.RICE.x.y;` }))).rejects.toThrow(/^Line 6: TypeError/);
});

test("a .js file that is alone may have types", async () => {
  await expect(checkCode(codeFrom({ "bot.js": `const a: number = 1; ${BOT}` }))).resolves.toBeUndefined();
});

test("a file that is never imported may hold anything", async () => {
  const drafts = { "draft.ts": "let = (", "a.test.js": 'import "vitest"', "deep.ts": "(".repeat(1e5) };
  for (const bot of [BOT, `${BOT} (name) => import(name);`]) {
    await expect(checkCode(codeFrom({ "bot.ts": bot, ...drafts }))).resolves.toBeUndefined();
  }
});

test.each([
  ["type A = {\n  a: 1;\n};\nlet x = ;", "Line 4: SyntaxError: Unexpected token."],
  ["type A = {\n};\nconst a = /(/;", "Line 3: SyntaxError: expecting ')'."],
  [UNCLOSED, "Line 2: SyntaxError: Unterminated string constant."],
  [{ "bot.js": UNCLOSED }, "Line 2: SyntaxError: Unterminated string constant."],
  ["let a = `1\n`;\nf(`one);\n\nf(`two`);", "Line 3: SyntaxError: Unterminated template."],
  ["\nf(`one);\nif (a) { b; }\n\n", "Line 2: SyntaxError: Unterminated template."],
  [{ "bot.js": "\nlet a: number;", "other.js": "" }, "bot.js, line 2: SyntaxError: Missing semicolon."],
  ["(".repeat(1e5), "The file is nested too deeply to be read."],
  [
    "import ringside\n\ndef act(view, context):\n  return 1",
    "Line 3: this looks like Python, not JavaScript; rename the file to bot.py.",
  ],
  ["public class Bot {\n}", "Line 1: this looks like Java, not JavaScript; rename the file to Bot.java."],
  [
    "#include <stdio.h>\nint main(void) {}",
    "Line 1: this looks like C or C++, not JavaScript; build it for WASI, and hand in bot.wasm.",
  ],
  ["export function act() {}", 'The file must "export default { act(view, context) { … } }".'],
  ["\nmodule.exports = {};", `Line 2: 'module' is not defined; ${ES_MODULES}`],
  ["let a;\rnull.x;", "Line 2: TypeError: cannot read property 'x' of null."],
  ['\nthrow "no";', "Line 2: Uncaught 'no'."],
  [
    '\nimport fs from "node:fs"; fs;',
    'Line 2: cannot import "node:fs": a bot of one file has no files to read; hand in its whole folder.',
  ],
  ['\nimport "./a.ts";', `Line 2: cannot import "./a.ts": there is no such file; hand in the bot's whole folder.`],
  ['// mazes\nimport { mazes } from "ringside"; mazes;', 'Line 2: "ringside" has no export "mazes" in the sandbox.'],
  ["\nwhile (true) {}", "Line 2: while the bot loaded, it used up its budget of 30,000,000 steps."],
])("refuses source %#, with the line and the cause", async (source, message) => {
  await expect(checkCode(codeFrom(source))).rejects.toMatchObject({ message });
});

test.each([
  ["\nlet x = ;", "SyntaxError: Unexpected token."],
  ["\nnull.x;", "TypeError: cannot read property 'x' of null."],
  [
    '\nimport "lodash";',
    'cannot import "lodash": a submitted bot has only its own files, "ringside", and the fs, path and url of Node.',
  ],
  ['\nimport "../../up.js";', `cannot import "../../up.js": there is no such file in the bot's folder.`],
  ['\nimport "./old";', 'cannot import "./old": the name needs its ending.'],
  [
    '\nimport "./a.txt";',
    'cannot import "./a.txt": only TypeScript, JavaScript and JSON can be imported; read other files with "node:fs".',
  ],
  ['\nimport { b } from "./old.js"; b;', `lib/old.js has no export "b"; ${ES_MODULES}`],
  ['\nimport { watch } from "node:fs"; watch;', '"node:fs" has no export "watch" in the sandbox.'],
])("refuses imported file %#, with its name", async (text, cause) => {
  const files = {
    "bot.ts": `import "./lib/a"; ${BOT}`,
    "lib/a.ts": text,
    "lib/old.js": "exports.b = 1",
    "lib/a.txt": "",
  };
  await expect(checkCode(codeFrom(files))).rejects.toMatchObject({ message: `lib/a.ts, line 2: ${cause}` });
});

test("refuses JSON at the line of its mistake", async () => {
  const files = { "bot.js": 'import "./a.json" with { type: "json" };', "a.json": "[\n1,\n,]" };
  await expect(checkCode(codeFrom(files))).rejects.toMatchObject({ problems: [{ file: "a.json", line: 3 }] });
});
