import fc from "fast-check";
import { expect, test } from "vitest";
import { folderNames } from "../../../shared/code/hand-ins-zip.ts";
import { isJunk } from "../../../shared/code/junk.ts";
import { formatCsv, readingsOf } from "../../../shared/roster/csv.ts";

test.for([
  [["Ada Lovelace", "小林", "O'Neil, Jo", "v1.2", "console", "=1+1"], undefined],
  [
    ["a/b", "a\\b", "a_b", 'a:*?"<>|b'],
    ["a_b 2", "a_b 3", "a_b", "a_______b"],
  ],
  [
    ["..", ".git", "Jr.", "../up"],
    ["__", "_git", "Jr_", "_._up"],
  ],
  [
    ["CON", "nul.txt", "Com1", "LPT²", "aux .x"],
    ["_CON", "_nul.txt", "_Com1", "_LPT²", "_aux .x"],
  ],
  [
    ["node_modules", "venv", "first.class", "pyvenv.cfg", "lib"],
    ["node_modules_", "venv_", "first.class_", "pyvenv.cfg_", "lib"],
  ],
  [
    ["Hand-Ins.csv", "hand-ins.csv 2"],
    ["Hand-Ins.csv 3", "hand-ins.csv 2"],
  ],
  [
    ["ada", "ADA", "'=x", "=x"],
    ["ada", "ADA 2", "_=x", "=x"],
  ],
])("the folders of %j", ([names, folders = names]) => {
  expect(folderNames(names)).toEqual(folders);
});

test("any names get distinct folders, which are no junk and come back from a roster as they are", () => {
  const part = fc.constantFrom(..."aA._ /:'=-,2", "con", "venv", ".pyc", "hand-ins.csv");
  const name = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.array(name, { maxLength: 40 }), (names) => {
      const folders = folderNames(names);
      expect(new Set([...folders, "hand-ins.csv"].map((one) => one.toLowerCase())).size).toBe(names.length + 1);
      expect(folders.filter((one) => isJunk(one) || /[/:]|[. ]$|^con(\.|$)/i.test(one))).toEqual([]);
      const [{ rows }] = readingsOf(formatCsv(folders.map((one) => ["name", one])));
      expect(rows.map(({ cells }) => cells[1])).toEqual(folders);
    }),
  );
});
