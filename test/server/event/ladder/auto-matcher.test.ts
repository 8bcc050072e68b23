import { expect, test } from "vitest";
import { startEvent } from "../../../support/event.ts";

const playersIn = (event) => event.playing().map(({ players }) => players.toSorted());

test("the ladder plays everyone, rates them, and forgets a match that is voided", async () => {
  const event = startEvent({ settings: { ladder: true } });
  const { commands, queries } = event;
  await event.connect("ada", "bo", "cy");
  for (let match = 0; match < 3; match++) {
    while (event.playing().length === 0) await event.time.pass(250);
    await event.playStage();
  }
  commands.changeSettings({ ladder: false });
  expect(queries.ladder("maze")).toHaveLength(3);

  const matches = event.matches({ purpose: "ladder", status: "finished" });
  expect(queries.ladder("maze").reduce((sum, { played }) => sum + played, 0)).toBe(2 * matches.length);
  for (const { id } of matches.slice(1)) commands.voidMatch(id, "A test.");
  commands.overturnMatch(matches[0].id, { winner: 1, reason: "A test." });
  expect(queries.ladder("maze")).toMatchObject(
    matches[0].players.toReversed().map((name, at) => ({ name, rank: at + 1, played: 1 })),
  );
});

test("a bot rests for a second before the ladder takes it", async () => {
  const event = startEvent({ settings: { ladder: true } });
  await event.connect("ada", "bo");
  for (const _match of [1, 2]) {
    await event.time.pass(999);
    expect(playersIn(event)).toEqual([]);
    await event.time.pass(1);
    expect(playersIn(event)).toEqual([["ada", "bo"]]);
    await event.playStage();
  }
});

test("a match of higher priority voids a ladder match unrated, and a tournament's entrants stay off the ladder", async () => {
  const event = startEvent({ settings: { ladder: true } });
  await event.connect("ada", "bo");
  await event.time.pass(1000);
  const id = event.startTournament({ format: "round-robin", entrants: ["ada", "greedy"] });
  await event.time.pass();
  const [ladder, match] = event.bots.ada.seatedAt;
  expect(event.matches({ entrant: "ada" })).toMatchObject([
    { id: match, tournament: id },
    { id: ladder, status: "void" },
  ]);
  expect(event.queries.ladder("maze")).toEqual([]);

  event.startTournament({ format: "round-robin", entrants: ["bo", "random"], waitForGo: true });
  await event.connect("cy", "di");
  await event.time.pass(10_000);
  expect(playersIn(event)).toEqual([
    ["ada", "greedy"],
    ["cy", "di"],
  ]);
});

test("a bot that is left over meets each house bot in turn, until the ladder has an opponent for it", async () => {
  const event = startEvent({ settings: { ladder: true, practice: true } });
  await event.connect("ada");
  for (const house of ["random", "greedy", "planner", "searcher"]) {
    await event.playStage();
    await event.time.pass(1999);
    expect(playersIn(event)).toEqual([]);
    await event.time.pass(1);
    expect(playersIn(event)).toEqual([["ada", house]]);
  }
  await event.connect("bo");
  await event.time.pass(1000);
  expect(event.matches().slice(0, 2)).toMatchObject([
    { purpose: "ladder", status: "running" },
    { purpose: "practice", status: "void" },
  ]);
});

test("house bots play once nothing has for four seconds, and stop when exhibitions are turned off", async () => {
  const event = startEvent();
  event.order("greedy");
  event.commands.changeSettings({ exhibition: true });
  await event.time.pass(10_000);
  await event.playStage();
  await event.time.pass(3750);
  expect(event.matches({ purpose: "exhibition" })).toEqual([]);
  await event.time.pass(250);
  expect(playersIn(event)).toEqual([["greedy", "planner", "random", "searcher"]]);
  event.commands.changeSettings({ exhibition: false });
  expect(event.matches()[0]).toMatchObject({ status: "void", ruling: "Exhibitions were turned off." });
});
