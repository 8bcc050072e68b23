import { join } from "node:path";
import { expect, test } from "vitest";
import { findHandIns } from "../../../../server/commands/grade/hand-ins.ts";
import { scratch } from "../../../support/cli.ts";
import { IDLE } from "../../../support/marks.ts";
import { robotPlayer } from "../../../support/robot-players.ts";
import { zipOf } from "../../../support/zip.ts";

/** For each row, its entry or what is wrong with it. */
function found(flags) {
  const rows = findHandIns(flags, ["greedy"]).map(({ name, find }) => {
    try {
      const { code, house, missing } = find();
      return [name, code?.entry ?? house ?? missing];
    } catch (error) {
      return [name, error.message];
    }
  });
  return Object.fromEntries(rows);
}

const CLASS = {
  "ada.py": "",
  "j.smith/src/bot.ts": IDLE,
  "bo.v2.zip": zipOf({ "my bot/bot.js": IDLE }),
  "from a form/upload.zip": zipOf({ "bot.py": "" }),
  "empty/.DS_Store": "",
  "twice.py": "",
  "Twice/bot.py": "",
  "essay.pdf": "",
  "__MACOSX/._ada.py": "",
  "Thumbs.db": "",
};

const inFolder = (folder) => Object.fromEntries(Object.entries(CLASS).map(([path, file]) => [folder + path, file]));

test.for([
  ["a folder", () => scratch(CLASS)],
  ["a zip", () => join(scratch({ "all.zip": zipOf(CLASS) }), "all.zip")],
  ["a zip of the folder", () => join(scratch({ "all.zip": zipOf(inFolder("week 1/")) }), "all.zip")],
])("each file, folder and zip in %s is one hand-in", ([, make]) => {
  expect(found({ bots: make() })).toEqual({
    ada: "ada.py",
    "bo.v2": "bot.js",
    empty: "There is no hand-in to grade.",
    essay: expect.stringMatching(/^There is no file to start from/),
    "from a form": "bot.py",
    "j.smith": "bot.ts",
    twice: 'Both "twice.py" and "Twice" are under this name.',
  });
});

test("a zip of one entrant's folder is that one hand-in", () => {
  const folder = scratch({ "all.zip": zipOf({ "ada/bot.py": "", "ada/helper.py": "" }) });
  expect(found({ bots: join(folder, "all.zip") })).toEqual({ ada: "bot.py" });
});

test("a Java starter zipped alone is one hand-in, and so is a repository over the limit of files", () => {
  const starter = {
    "ada/RingsideMain.java": "",
    "ada/battlecode/A.java": "",
    "ada/a/RobotPlayer.java": robotPlayer("a"),
  };
  const folder = scratch({
    "all.zip": zipOf(starter),
    "all/bo/src/b/RobotPlayer.java": robotPlayer("b"),
    ...Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`all/bo/maps/${at}.xml`, ""])),
  });
  expect(found({ bots: join(folder, "all.zip") })).toEqual({ ada: "RobotPlayer.java" });
  expect(found({ bots: join(folder, "all") })).toEqual({ bo: "RobotPlayer.java" });
});

test("a folder's list gives names, versions and columns, and late files and the sheet itself are told apart", () => {
  const bots = scratch({
    "hand-ins.csv": "name,bot,version,handed in,ID\nA/B,A_B,3,2027-01-02T03:04:05.000Z,7\nbo,bo,,,8\ncy,cy,,,9",
    "A_B/bot.py": "",
    "bo/.keep": "",
    "bo.py": "",
    "di.py": "",
    "marks.csv": "",
  });
  const flags = { bots, csv: join(bots, "marks.csv") };
  expect(found(flags)).toEqual({ "A/B": "bot.py", bo: "bo.py", cy: 'There is no file "cy".', di: "di.py" });
  expect(findHandIns(flags, [])[0]).toMatchObject({
    version: 3,
    handedInAt: "2027-01-02T03:04:05.000Z",
    team: { details: [["ID", "7"]] },
  });
});

test("a list that a spreadsheet has saved again still gives versions and times", () => {
  const bots = scratch({ "hand-ins.csv": "Name,Bot,Version,Handed In\nada,a.py,3.0,noon", "a.py": "" });
  expect(findHandIns({ bots }, [])).toMatchObject([{ version: 3, handedInAt: "noon", team: { details: [] } }]);
});

test("a roster's cell is a path beside it or a house bot, and is never run as a command", () => {
  const roster = "name,bot\nada,bots/a.py\nbo,Greedy\ncy,\ndi,node bots/a.js\neve,package.json";
  const folder = scratch({ "class.csv": roster, "bots/a.py": "", "bots/a.js": "" });
  expect(found({ roster: join(folder, "class.csv") })).toEqual({
    ada: "a.py",
    bo: "greedy",
    cy: "There is no hand-in to grade.",
    di: 'There is no file "node bots/a.js".',
    // The working folder has one.
    eve: 'There is no file "package.json".',
  });
});

test.for([
  [() => ({}), "either --bots or --roster"],
  [() => ({ bots: scratch(), roster: "class.csv" }), "either --bots or --roster"],
  [() => ({ bots: scratch() }), "There is no hand-in in"],
  [() => ({ bots: join(scratch(), "typo") }), "no such file or folder"],
  [() => ({ bots: join(scratch({ "a.py": "" }), "a.py") }), "a.py is neither"],
  [() => ({ bots: join(scratch({ "a.zip": "text" }), "a.zip") }), "a.zip: The file is not a zip"],
])("refuses a wrong call (%#)", ([flags, message]) => {
  expect(() => findHandIns(flags(), [])).toThrow(message);
});
