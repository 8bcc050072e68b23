import { expect, test } from "vitest";
import { checkSource } from "../../../server/sandbox/check.ts";
import { SOURCE_LIMIT } from "../../../server/sandbox/limits.ts";
import { InputError } from "../../../shared/errors.ts";

const BOT = "export default { act() {} };";

test("takes TypeScript as Windows saves it, with the SDK's helpers and a top-level await", async () => {
  const lines = ['\uFEFFimport { type Bot, maze } from "ringside";', "enum Mood { Calm }", "await maze.RICE;", BOT];
  await expect(checkSource(lines.join("\r\n"))).resolves.toBeUndefined();
});

test.each([
  ["type A = {\n  a: 1;\n};\nlet x = ;", "Line 4: SyntaxError: Unexpected token."],
  ["type A = {\n};\nconst a = /(/;", "Line 3: SyntaxError: expecting ')'."],
  ["export function act() {}", 'The file must "export default { act(view, context) { … } }".'],
  [
    "\nmodule.exports = {};",
    `Line 2: 'module' is not defined; a bot is an ES module, with "import" and "export default".`,
  ],
  [
    '\nimport fs from "node:fs"; fs;',
    'Line 2: a submitted bot is one file, and can import "ringside" but not "node:fs".',
  ],
  ['// mazes\nimport { mazes } from "ringside"; mazes;', 'Line 2: "ringside" has no export "mazes" in the sandbox.'],
  ["\nwhile (true) Math.abs(1);", "Near line 2: while the file loaded, it used up its budget of 6,000,000 steps."],
  [`${BOT}//${"é".repeat(SOURCE_LIMIT / 2)}`, "The file has 257 KB, over the limit of 256 KB."],
])("refuses source %#, with the line and the cause", async (source, message) => {
  await expect(checkSource(source)).rejects.toEqual(new InputError(message));
});
