import { expect, test } from "vitest";
import { parseRoster } from "../../../shared/roster/roster.ts";
import { memberNames, rowsOfTeam, updatedTeam } from "../../../shared/roster/teams.ts";

const OWLS = "Team,Mail,Class\nOwls,a@x,7b\nOwls,b@x,7b";
const firstOf = (csv, choices) => parseRoster(csv, choices).entries[0];
const rowsOf = (team) => rowsOfTeam(team).map((row) => row.map(([, value]) => value).join());

test("rows under one team's name are one entry, whose columns join theirs", () => {
  const { entries } = parseRoster(OWLS);
  expect(entries.map(({ name, details }) => [name, Object.fromEntries(details)])).toEqual([
    ["Owls", { Mail: "a@x; b@x", Class: "7b" }],
  ]);
  expect(memberNames(entries[0])).toEqual(["a@x", "b@x"]);
});

test("a repeat is a mistake unless the heading or the organiser says that the names are teams", () => {
  const people = "Name,Mail\nAda,a@x\nAda,b@x";
  expect(() => parseRoster(people)).toThrow("is already in row 2");
  expect(firstOf(people, { teams: true }).members).toHaveLength(2);
  expect(() => parseRoster(OWLS, { teams: false })).toThrow("is already in row 2");
});

test("a team has one bot", () => {
  expect(firstOf("Team,Bot\nOwls,\nOwls,owl.py").bot).toBe("owl.py");
  expect(() => parseRoster("Team,Bot\nOwls,a.py\nOwls,b.py")).toThrow("name two bots");
});

test.for([
  ["other members", "Team,Mail\nOwls,b@x\nOwls,c@x", ["b@x,7b", "c@x,7b"]],
  ["one member left", "Team,Mail,Class\nOwls,b@x,7b", ["b@x,7b"]],
  ["a new column for the whole team", "Team,Room\nOwls,12", ["a@x,7b,12", "b@x,7b,12"]],
  ["its own export", "Name,Mail,Class\nOwls,a@x; b@x,7b", ["a@x,7b", "b@x,7b"]],
])("a second upload with %s", ([, csv, rows]) => {
  expect(rowsOf(updatedTeam(firstOf(OWLS), firstOf(csv)))).toEqual(rows);
});
