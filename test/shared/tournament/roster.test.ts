import { expect, test } from "vitest";
import { InputError } from "../../../shared/errors.ts";
import { standingsCsv, standingsJson } from "../../../shared/tournament/export.ts";
import { parseRoster } from "../../../shared/tournament/roster.ts";
import { playOut, specOf } from "../../support/tournament.ts";

const namesIn = (text) => parseRoster(text).map(({ name }) => name);

test.each([
  ["plain", 'name,bot\nZoë,greedy\n"Lee, Bo",\n'],
  ["Excel's UTF-8", '\uFEFFName,Bot\r\nZoë,greedy\r\n"Lee, Bo",\r\n,\r\n,\r\n'],
  ["semicolons", "sep=;\nname;bot\nZoë;greedy\nLee, Bo;"],
  ["tabs and old line ends", "NAME\tBOT\rZoë\tgreedy\rLee, Bo"],
  ["a title, a margin and gaps", ',"Spring cup, room 4",\n,,\n,Name: ,Bot\n, Zoë , greedy\n\n,"Lee, Bo",'],
  ["other columns", 'E-mail,Bot,Team name,Notes\nz@example.org,greedy,Zoë,"two\nlines"\n,,"Lee, Bo",'],
  ["a fence around it", '```csv\nname,bot\nZoë,greedy\n"Lee, Bo"\n```'],
  ["a heading on each page", 'name,bot\nZoë,greedy\nname,bot\n"Lee, Bo"'],
])("reads a roster: %s", (_, text) => {
  expect(parseRoster(text).map(({ name, bot }) => [name, bot])).toEqual([
    ["Zoë", "greedy"],
    ["Lee, Bo", undefined],
  ]);
});

test("a plain list needs no heading, and its names stay text", () => {
  expect(namesIn("007\nTeam\n1e3\ntrue\n")).toEqual(["007", "Team", "1e3", "true"]);
  expect(namesIn("Students\nada\n")).toEqual(["ada"]);
});

test.each([
  ["", "has no names"],
  ["name,bot\n", "has no names"],
  ["name\nAda\n\nada", 'row 4: "ada" is already in row 2'],
  ["name,bot\n,greedy", "row 2: the name is missing"],
  ["name\nLee, Bo", 'row 2: "Bo" is under no heading'],
  ["first,last\nBo,Lee", 'one must have the heading "name"'],
  ["ada;greedy", 'one must have the heading "name"'],
  ['name\n"Ada\nBo', "row 2: a quotation mark"],
  [`name\n${"a".repeat(500)}`, "row 2: "],
  ["name\nZo\uFFFD", "CSV UTF-8"],
  ["n\0a\0m\0e\0", "CSV UTF-8"],
  [Array.from({ length: 1025 }, (_, index) => index).join("\n"), "1025 rows"],
  ["a\n".repeat(100_001), "100000 lines"],
  [`a${":".repeat(900_000)}b`, "longer than 40"],
  ["a".repeat(1_000_001), "over the limit"],
])("refuses roster %#, with the cause", (text, cause) => {
  expect(() => parseRoster(text)).toThrow(InputError);
  expect(() => parseRoster(text)).toThrow(cause);
});

test("standings go out with no name as a formula, and can come back as a roster", () => {
  const names = ["=1+1", "@ada", "Lee, Bo", "-Zoë"];
  const state = playOut(specOf("single-elimination", 4, { bestOf: 1 }));
  const csv = standingsCsv(state, (id) => names[id - 1]);
  expect(csv.split("\r\n")).toEqual([
    "\uFEFFRank,Name,Matches,Won,Drawn,Lost,Forfeits,Total score,Tie-break",
    `1,"'=1+1",2,2,0,0,0,3998,`,
    `2,"'@ada",2,1,0,1,0,3996,`,
    `3,"Lee, Bo",1,0,0,1,0,1997,`,
    `3,"'-Zoë",1,0,0,1,0,1996,`,
    "",
  ]);
  expect(namesIn(csv)).toEqual(names);
  expect(standingsJson(state, (id) => names[id - 1])[0]).toMatchObject({ name: "=1+1", rank: 1, figures: { won: 2 } });
});
