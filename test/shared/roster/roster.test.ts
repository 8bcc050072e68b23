import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { InputError } from "../../../shared/errors.ts";
import { rosterCsv } from "../../../shared/roster/export.ts";
import { decodeRoster, parseRoster } from "../../../shared/roster/roster.ts";
import { standingsCsv, standingsJson } from "../../../shared/tournament/export.ts";
import { playOut, specOf } from "../../support/tournament.ts";

const namesIn = (text, choices) => parseRoster(text, choices).entries.map(({ name }) => name);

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
  expect(parseRoster(text).entries.map(({ name, bot }) => [name, bot])).toEqual([
    ["Zoë", "greedy"],
    ["Lee, Bo", undefined],
  ]);
});

test("a plain list needs no heading, and its names stay text", () => {
  expect(namesIn("007\nTeam\n1e3\ntrue\n")).toEqual(["007", "Team", "1e3", "true"]);
  expect(namesIn("Students\nada\n")).toEqual(["ada"]);
  for (const first of ["No Name", "Who?", "Your Name Here", "Say your name", "Team Rocket", "Player 1", "a|username"]) {
    expect(namesIn(`${first}\nUsername\nBo|name tag`)).toEqual([first, "Username", "Bo|name tag"]);
  }
});

const GRADEBOOK = `Student,ID,SIS Login ID,Section,Quiz (1)
    Points Possible,,,,10.00
"One, Pupil",1,p1,A,9
"Two, Pupil",2,p2,A,8
"Student, Test",3,,A,`;

test.each([
  ["name\nAda", ["Ada"], []],
  ["First name,Last name,ID number\nAda,One,101\nBo,,102", ["Ada One", "Bo"], []],
  ["Surname;Given name;Role\nOne;Ada;Student\nTwo;Bo;Student", ["Ada One", "Bo Two"], []],
  ["Student Name\nAda", ["Ada"], ['Row 1, "Student Name", is taken for the heading.']],
  ["Username\nAda", ["Ada"], ["is taken for the heading"]],
  ["What is your team's name?\nAda", ["Ada"], ["is taken for the heading"]],
  ["Nom\nAda", ["Nom", "Ada"], ['Row 1, "Nom", is read as an entrant, as no heading was recognised.']],
  ["Ada\n\tBo", ["Ada", "Bo"], ["no heading"]],
  ["Username,teacher\nName,Bot\nAda,greedy", ["Ada"], ['Row 1, "Username", is left out']],
  [",Ada\n,Bo", ["Ada", "Bo"], ["no heading"]],
  ["Ada\nName\nBo", ["Bo"], ['Row 1, "Ada", is left out']],
  ["Timestamp,What is your team called?\n9:00,Ada", ["Ada"], ['taken from "What is your team called?"']],
  ["Name,Team name\n,Ada\n,Bo", ["Ada", "Bo"], ['taken from "Team name"']],
  ["Username,What is your team called?\na@example.org,Red", ["Red"], ['taken from "What is your team called?"']],
  ["Username,What is your team called?\nada,Red", ["ada"], ['taken from "Username"']],
  ["Name,Alias\n,Ada", ["Ada"], ['taken from "Alias"']],
  ["Name,Surname\nAda,One", ["Ada"], ['taken from "Name"']],
  [GRADEBOOK, ["One, Pupil", "Two, Pupil", "Student, Test"], ['"Points Possible", is left out', "looks like a label"]],
  ["Name,Nr,Kurs\nPunkte,,\nAda,1,A\nBo,2,A", ["Punkte", "Ada", "Bo"], ["lacks what all the other rows have"]],
  [`name${",x".repeat(100)}\nAda`, ["Ada"], ["Only the first 100 columns"]],
])("warns of each guess that may be wrong: %j", (text, names, warnings) => {
  expect(namesIn(text)).toEqual(names);
  expect(parseRoster(text).warnings).toEqual(warnings.map((part) => expect.stringContaining(part)));
});

test.each([
  ["Klasse 4\nNachname;Vorname\nOne;Ada", { nameColumns: ["vorname", "Nachname"] }, ["Ada One"]],
  ["Vorname,Nachname,Bot\nAda,One,greedy", { nameColumns: [1, 2] }, ["Ada One"]],
  ["Nom\nAda", { headingRow: 1 }, ["Ada"]],
  ["Name\nAda", { headingRow: 0, skipRows: [1] }, ["Ada"]],
  ["1;Lee, Bo\n2;Ada, A", { headingRow: 0, nameColumns: [2] }, ["Lee, Bo", "Ada, A"]],
  ["Name,Team\nAda,Owls\nBo,Owls", { nameColumns: ["Team"], skipRows: [3] }, ["Owls"]],
])("what is chosen is not guessed: %j with %j", (text, choices, names) => {
  expect(parseRoster(text, choices)).toMatchObject({ entries: names.map((name) => ({ name })), warnings: [] });
});

test("a heading that is known only by a column beside the chosen ones is doubted", () => {
  const { warnings } = parseRoster("Ann,Lee,Student\nBob,Tan,Student", { nameColumns: [1, 2] });
  expect(warnings).toEqual(['Row 1, "Ann", is taken for the heading.']);
});

test("a choice that the roster does not have is refused", () => {
  expect(() => namesIn("name,id\nAda,1", { nameColumns: ["Team"] })).toThrow('no column "Team"; it has "name", "id".');
  expect(() => namesIn("name,id\nAda,1", { botColumn: 3 })).toThrow("no column 3");
  expect(() => namesIn("name\nAda", { headingRow: 5 })).toThrow("Row 5 of the roster is empty");
});

test.each([
  ["UTF-8", Buffer.from("name\nZoë")],
  ["UTF-8 with its mark", Buffer.from("\uFEFFname\nZoë")],
  ["UTF-16", Buffer.from("\uFEFFname\r\nZoë", "utf16le")],
  ["UTF-16, big end first", Buffer.from("\uFEFFname\r\nZoë", "utf16le").swap16()],
])("decodes %s", (_, bytes) => {
  expect(namesIn(decodeRoster(bytes))).toEqual(["Zoë"]);
});

test("other columns come back after an export's own, and none takes another's heading", () => {
  const { entries } = parseRoster("First name,Last name,Bot,Rank,,id,id\nAda,One,greedy,3,x,007,8\nBo,Two");
  const state = playOut(specOf("single-elimination", 2, { bestOf: 1 }));
  const [nameOf, detailsOf] = [(id) => entries[id - 1].name, (id) => entries[id - 1].details];
  expect(standingsCsv(state, nameOf, detailsOf).split("\r\n")).toEqual([
    expect.stringMatching(/^\uFEFFRank,Name,.*,Tie-break,First name,Last name,Rank 2,Column 5,id,id 2$/),
    expect.stringMatching(/^1,Ada One,.*,Ada,One,3,x,007,8$/),
    expect.stringMatching(/^2,Bo Two,.*,Bo,Two,,,,$/),
    "",
  ]);
  expect(standingsJson(state, nameOf, detailsOf)[0].details).toMatchObject({ Rank: "3", id: "007" });
});

test("no text is a formula, whatever a spreadsheet splits on, and it comes back as it was", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1=+-@;,|:\t\n" '), maxLength: 8 }).map((one) => one.trim());
  const check = (value) => {
    const csv = rosterCsv([{ name: "a;=1+1;", details: [["id", value]] }]);
    for (const delimiter of ",;\t|: ") {
      const cells = [
        ...Papa.parse(csv, { delimiter }).data.flat(),
        ...csv.split(/[\r\n]/).flatMap((line) => line.split(delimiter)),
      ];
      expect(cells.filter((cell) => /^"?[=+\-@]\w/.test(cell))).toEqual([]);
    }
    expect(parseRoster(csv).entries).toMatchObject([{ name: "a;=1+1;", details: [["id", value]] }]);
  };
  fc.assert(fc.property(text, check), { numRuns: 200 });
  expect(rosterCsv([{ name: "Ada - Bo-Lee", details: [] }])).toBe("\uFEFFName\r\nAda - Bo-Lee\r\n");
});

test.each([
  ["", "has no names"],
  ["name,bot\n", "has no names"],
  ["name\nAda\n\nada", 'row 4: "ada" is already in row 2'],
  ["name,bot\n,greedy", "row 2: The name is missing"],
  ["name,Kontakt\n,a@example.org", "row 2: The name is missing"],
  ["name,password\n,otter", "row 2: The name is missing"],
  ["Username,Score\na@example.org,1", "or be chosen as the name column"],
  ["Student Name,Team\nAda,Red\nBo,Red", 'already in row 2. The names are taken from "Team"'],
  ["name,id\n,101", "row 2: The name is missing"],
  ["name\nLee, Bo", 'row 2: "Bo" is under no heading'],
  ["first,last\nBo,Lee", 'one must have the heading "name"'],
  ["ada;greedy", 'one must have the heading "name"'],
  ['name\n"Ada\nBo', "row 2: A quotation mark"],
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
