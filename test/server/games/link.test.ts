import { join } from "node:path";
import { expect, test } from "vitest";
import { linkModule } from "../../../server/games/plugins/link.ts";
import { InputError } from "../../../shared/errors.ts";
import { scratch } from "../../support/cli.ts";

const link = (files) => linkModule(join(scratch(files), "a.ts"));
const run = (linked) => new Function(linked.replace(/export default (?=plugin\.default;\n$)/, "return "))();

const B = { "b.ts": "export const b: number = 3;" };

test("a renderer is linked with its own files and the SDK, and holds no path", async () => {
  const linked = await link({
    "a.ts": '\uFEFFimport { b } from "./own-lib/b.js";\r\nexport default (b as number) + 1;',
    "own-lib/b.js": 'import { soleWinner } from "ringside/game"; export const b = soleWinner([2, 2, 1]);',
  });
  expect(run(linked)).toBe(3);
  expect(linked).not.toMatch(/own-lib|ringside test-|node_modules/);
});

test.each([
  ["a string", `export default "require('fs')";`, "require('fs')"],
  ["a template", "export default `require('./b.ts')`;", "require('./b.ts')"],
  ["a comment", "// require('fs')\nexport default /* require('./gone.ts') */ 1;", 1],
  ["a regular expression", "export default /require('fs')/.source;", "require('fs')"],
  ["a method's call", "export default { require: (text) => text }.require('fs');", "fs"],
])("what looks like an import in %s is left alone", async (_, source, value) => {
  expect(run(await link({ ...B, "a.ts": source }))).toBe(value);
});

test.each(["'./b.ts'", '"./b.ts"', "`./b.ts`", '\n  "./b.ts"\n'])("import(%j) gives the file", async (specifier) => {
  expect(await run(await link({ ...B, "a.ts": `export default import(${specifier});` }))).toEqual({ b: 3 });
});

test.each([
  ["a default export from another file", { "a.ts": 'export { b as default } from "./b.ts";' }],
  [
    "re-exports, also of a type",
    {
      "a.ts": 'import { c } from "./c.ts"; export default c;',
      "c.ts": 'export * from "./d.ts";',
      "d.ts": 'export { b as c, Shape } from "./b.ts";',
    },
  ],
  [
    "a cycle of imports",
    {
      "a.ts": 'import { c } from "./c.ts"; export const one = 1; export default c();',
      "c.ts": 'import { one } from "./a.ts"; export const c = () => one + 2;',
    },
  ],
  [
    "modern syntax",
    { "a.ts": "class A { static #n; static { A.#n ??= 3; } static n = /[a--b]/v && A.#n; } export default A?.n;" },
  ],
  ["an import with no ending", { "a.ts": 'export { b as default } from "./b";' }],
  ["an import of b.ts as b.js", { "a.ts": 'export { b as default } from "./b.js";' }],
  ["a CommonJS file", { "a.ts": 'import { c } from "./c.cjs"; export default c;', "c.cjs": "exports.c = 3;" }],
  ["import = require", { "a.ts": "import all = require('./b.ts'); export default all.b;" }],
  ["a dynamic import that only Node runs", { "a.ts": 'export const log = () => import("node:fs"); export default 3;' }],
  ["a string of 7 MB", { "a.ts": `export default "${"x".repeat(7e6)}".length - 6999997;` }],
])("it links %s", async (_, files) => {
  expect(await run(await link({ ...B, ...files }))).toBe(3);
});

test.each([
  ['import fs from "node:fs"; export default fs;', /a\.ts imports "node:fs", but the browser gets only relative/],
  ['import "./gone.ts"; export default 1;', /^Cannot read .*gone\.ts: no such file/],
  ["\nexport default = ;", /^Unexpected token on line 2 of .*a\.ts$/],
  ["export const a = 1;", /a\.ts has no default export\.$/],
  ['export const a = "exports.default";', /a\.ts has no default export\.$/],
])("%j is refused in one line", async (source, cause) => {
  const error = await link({ "a.ts": source }).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message.split("\n")).toEqual([expect.stringMatching(cause)]);
});
