import { expect, test } from "vitest";
import { InputError } from "../../../../../shared/errors.ts";
import { emptyWave } from "../../../../../shared/games/zombies/maps/map.ts";
import { mapWarnings, parseMap } from "../../../../../shared/games/zombies/maps/parse.ts";
import { ringside, scratch } from "../../../../support/cli.ts";
import { drawnMap } from "../drawing.ts";
import { xmlOf } from "../xml.ts";

const MAP = drawnMap("A % D\n$ n a", { seed: -7, schedule: [{ ...emptyWave(50), fastzombie: 3 }] });
const XML = xmlOf(MAP);

test.each([
  ["as written", XML],
  ["with CRLF", XML.replaceAll("\n", "\r\n")],
  ["with a BOM and a declaration", `\uFEFF<?xml version="1.0" encoding="UTF-8"?>\n${XML}`],
  ["with comments, one inside a row", `<!-- mine -->\n${XML.replace("0,150", "0,<!-- wall -->150")}`],
  ["with loose rows", XML.replace("0,150,0", "\n  0.0, 1.5E2 ,\t0,\n")],
  ["in small letters", XML.replaceAll('"ARCHON"', "'archon'")],
  ["without `armageddon`", XML.replace(' armageddon="false"', "")],
  [
    "with a count in two parts",
    XML.replace('count="3"/>', 'count="1"/></round><round number="50"><zombie-count type="FASTZOMBIE" count="2"/>'),
  ],
])("a map %s reads the same", (_, text) => {
  expect(parseMap(text)).toEqual(MAP);
});

test.for([
  ["initialRubble", { rubble: Array(6).fill(0) }],
  ["initialParts", { parts: Array(6).fill(0) }],
  ["zombieSpawnSchedule", { schedule: [] }],
  ["initialRobots", { robots: [] }],
])("a map whose <%s> is missing or empty has none", ([name, none]) => {
  for (const instead of ["", `<${name}/>`, `<${name}>\n</${name}>`]) {
    expect(parseMap(XML.replace(new RegExp(`<${name}>.*</${name}>`, "s"), instead))).toEqual({ ...MAP, ...none });
  }
});

test("a team with no archon is worth a warning", () => {
  expect(mapWarnings(XML)).toEqual([]);
  expect(mapWarnings(XML.replace('team="B"', 'team="A"'))).toEqual([expect.stringMatching(/^team B .* no archon/)]);
});

test("waves are put in order", () => {
  const { schedule } = parseMap(xmlOf({ ...MAP, schedule: [emptyWave(200), emptyWave(30)] }));
  expect(schedule.map(({ round }) => round)).toEqual([30, 200]);
});

const BOMB = '<!DOCTYPE x [<!ENTITY a "0"><!ENTITY b "&a;&a;&a;"><!ENTITY c SYSTEM "map.xml">]>';

test.each([
  [XML.replace("0,150,0", "0,150"), "line 4: row 0 of <initialRubble> has 2 numbers, but the map's width is 3."],
  [
    XML.replace("<double-array>50,0,0</double-array>", ""),
    "line 7: <initialParts> has 1 rows, but the map's height is 2.",
  ],
  [XML.replace("0,150,0", "0,,0"), 'line 4: (1, 0) of <initialRubble> is "", but must be from 0 to 1000000000000000.'],
  [XML.replace("150", "-1"), 'line 4: (1, 0) of <initialRubble> is "-1"'],
  [XML.replace("150", "1e999"), 'line 4: (1, 0) of <initialRubble> is "1e999"'],
  [XML.replace("SOLDIER", "WIZARD"), 'line 22: type "WIZARD" is unknown; it must be one of ARCHON, SCOUT,'],
  [XML.replace("SOLDIER", "constructor"), 'line 22: type "constructor" is unknown'],
  [XML.replace("BIGZOMBIE", "ARCHON"), 'line 16: type "ARCHON" is unknown; it must be one of STANDARDZOMBIE,'],
  [XML.replace('X="1"', 'X="2"'), "line 23: two robots stand on the square (2, 1); the other is on line 22."],
  [XML.replace('X="1"', 'X="3"'), 'line 22: originOffsetX is "3", but must be a whole number from 0 to 2.'],
  [XML.replace("NEUTRAL", "ZOMBIE"), "line 22: team zombie cannot have a robot of type soldier."],
  [XML.replace(/(?<=<initialParts>).*(?=<\/initialParts>)/s, "0,0,0"), "line 7: <initialParts> has 0 rows"],
  ["<object-stream/>", "line 1: <object-stream> has no <game-map>."],
  [XML.replace('"false"', '"true"'), "line 23: an Armageddon map has no robots of team B."],
  [XML.replace('width="3"', 'width="100000"'), 'line 2: width is "100000", but must be a whole number from 1 to 100.'],
  [XML.replace(' seed="-7"', ""), "line 2: <game-map> has no seed."],
  [XML.replace("<initial-robot", "<robot"), 'line 20: <initialRobots> holds <initial-robot>, not "robot".'],
  [BOMB + XML.replace("150", "&b;"), "line 4: this is not valid XML (Named entity isn't defined: &b;)."],
  [BOMB + XML.replace("150", "&c;"), "line 4: this is not valid XML (Named entity isn't defined: &c;)."],
  ["<html/>", 'line 1: a map starts with <object-stream>, not "html".'],
  ["", "the file is empty"],
  ["1,0,1", "line 1: this is not valid XML"],
  ["<a>".repeat(100_000), "nested too deeply"],
])("a bad map is refused with the place and the cause (%#)", (text, message) => {
  expect(() => parseMap(text)).toThrow(InputError);
  expect(() => parseMap(text)).toThrow(message);
});

test("a file that is cut short anywhere is refused as that, with its last line", () => {
  for (let length = "<object-stream>".length; length < XML.length; length++) {
    const text = XML.slice(0, length);
    expect(() => parseMap(text)).toThrow(`line ${text.trimEnd().split("\n").length}: the file is cut short`);
  }
});

test("ringside match names the file, in one line, and exits with 2", async () => {
  const cwd = scratch({ "mine.xml": XML.replace("0,150,0", "0,150") });
  const run = await ringside(["match", "zombies", "--map", "mine.xml", "--bot", "random", "--bot", "random"], { cwd });
  expect(run).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(/^.*mine\.xml: line 4: row 0.*\n$/) });
});
