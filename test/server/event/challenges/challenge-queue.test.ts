import { expect, test } from "vitest";
import { GIVE_WAY_MS, LADDER_FIRST_MS, PATIENCE_MS } from "../../../../server/event/challenges/hold-ups.ts";
import { eventWith } from "../../../support/challenges.ts";

const namesOf = (count, stem = "bot") => Array.from({ length: count }, (_, at) => `${stem} ${at}`);
const purposes = (event) =>
  event.playing().map(({ id }) => (event.match(id).challenge ? "challenge" : event.match(id).purpose));

test("an official match takes a connected bot from a challenge at once", async () => {
  const event = await eventWith({ connected: ["ada", "bo", "cy"] });
  const [playing, waiting] = [await event.challenge("ada", "bo"), await event.challenge("cy", "ada")];
  const ordered = event.order("ada", "cy");
  await event.time.pass();
  expect([playing, waiting, ordered].map(event.status)).toEqual(["void", "queued", "running"]);
  expect([event.bots.ada.seatedAt, event.match(waiting).pause]).toEqual([
    [playing, ordered],
    "The bot of cy is in another match.",
  ]);
  await event.end(ordered);
  expect(event.status(waiting)).toBe("running");
});

test("a connected bot that is in a tournament is left alone between its matches", async () => {
  const event = await eventWith({ connected: ["ada", "bo"], handIns: ["cy"] });
  const tournament = event.startTournament({ format: "single-elimination", entrants: ["ada", "bo"], waitForGo: true });
  const id = await event.challenge("cy", "ada");
  expect(event.match(id)).toMatchObject({ status: "queued", pause: "The bot of ada is in a tournament." });
  event.commands.startNextStage(tournament);
  expect(purposes(event)).toEqual(["tournament"]);
  await event.playStage("ada");
  expect(event.status(id)).toBe("running");
});

test.for(["before", "after"])("challenges that come %s a tournament take none of its room", async (order) => {
  const names = namesOf(48);
  const event = await eventWith({ handIns: names });
  const challenge = () => Promise.all(names.slice(0, 10).map((name) => event.challenge(name, "greedy")));
  const early = order === "before" ? await challenge() : [];
  expect(event.playing()).toHaveLength(order === "before" ? 8 : 0);
  event.startTournament({ format: "swiss", swissRounds: 1, entrants: names });
  expect(purposes(event)).toEqual(Array(24).fill("tournament"));
  const ids = order === "before" ? early : await challenge();
  await event.time.pass(GIVE_WAY_MS + 1000);
  expect(purposes(event)).toEqual(Array(24).fill("tournament"));
  expect(event.match(ids[0]).pause).toBe("It waits while a tournament or the organiser's match is in play.");

  await event.playStage();
  await event.time.pass(GIVE_WAY_MS);
  await event.playOut();
  expect(ids.map(event.status)).toEqual(Array(10).fill("finished"));
});

test("a hand-in plays a challenge beside its ladder match, which goes on", async () => {
  const event = await eventWith({ handIns: ["ada", "bo"], settings: { ladder: true } });
  await event.challenge("ada", "bo");
  await event.time.pass(1500);
  await event.challenge("bo", "ada");
  expect(purposes(event)).toEqual(["challenge", "ladder", "challenge"]);
});

test("connected bots play challenges and ladder matches in turn, and neither cuts the other short", async () => {
  const event = await eventWith({ connected: ["ada", "bo"], settings: { ladder: true } });
  await event.time.pass(1500);
  const ids = [await event.challenge("ada", "bo"), await event.challenge("ada", "bo")];
  expect(event.match(ids[0]).pause).toBe("The bot of ada is finishing a ladder match.");
  const played = [];
  for (let turn = 0; turn < 4; turn++) {
    await event.time.pass(2 * LADDER_FIRST_MS);
    played.push(...purposes(event));
    await event.playStage();
  }
  expect([played, event.matches({ status: "void" })]).toEqual([["ladder", "challenge", "ladder", "challenge"], []]);
});

test("a bot that is free is kept from the ladder while its rival finishes a match", async () => {
  const event = await eventWith({ connected: ["ada", "bo"], settings: { ladder: true } });
  await event.time.pass(1500);
  await event.connect("cy", "di");
  const id = await event.challenge("cy", "ada");
  await event.time.pass(20_000);
  expect(event.bots.cy.seatedAt).toEqual([]);
  await event.playStage();
  expect(event.status(id)).toBe("running");
});

test("a challenge takes a bot from practice that nobody asked for", async () => {
  const event = await eventWith({ connected: ["ada"], settings: { practice: true } });
  await event.time.pass(2500);
  expect(purposes(event)).toEqual(["practice"]);
  await event.challenge("ada", "planner");
  expect(purposes(event)).toEqual(["challenge"]);
});

test("one who has queued many does not keep a newcomer waiting", async () => {
  const keen = namesOf(4);
  const event = await eventWith({ handIns: [...keen, "new", "rival"] });
  for (const name of [...keen, ...keen]) await event.challenge(name, name, { version: 1 });
  const id = await event.challenge("new", "rival");
  expect([event.playing().length, event.status(id)]).toEqual([4, "queued"]);
  await event.end(event.playing()[0].id);
  expect(event.status(id)).toBe("running");
});

test("a bot that has gone is waited for a short while, and a pause does not count", async () => {
  const event = await eventWith({ connected: ["ada", "bo"], settings: { paused: true } });
  const id = await event.challenge("ada", "bo");
  event.bots.bo.leave();
  await event.time.pass(2 * PATIENCE_MS.absent);
  event.commands.changeSettings({ paused: false });
  await event.time.pass(PATIENCE_MS.absent - 1000);
  expect(event.match(id)).toMatchObject({ status: "queued", pause: "The bot of bo is not connected." });
  await event.time.pass(1000);
  expect(event.match(id)).toMatchObject({
    status: "void",
    ruling: "It waited too long. The bot of bo is not connected.",
  });
});

test("after a restart a challenge goes on, once its connected bot is back", async () => {
  const first = await eventWith({ handIns: ["ada", "bo"], connected: ["cy"] });
  const ids = [await first.challenge("ada", "bo"), await first.challenge("cy", "ada")];
  const event = first.restart();
  await event.time.pass(1000);
  expect(event.playing().map(({ id }) => id)).toEqual([ids[0]]);
  await event.connect("cy");
  expect(event.playing().map(({ id, journal }) => [id, journal])).toEqual(ids.map((id) => [id, []]));
});

test("house bots share a thread, so a challenge to one waits for an official match that has one", async () => {
  const event = await eventWith({ connected: ["ada", "bo"] });
  event.order("bo", "planner");
  const id = await event.challenge("ada", "planner");
  expect(purposes(event)).toEqual(["organiser"]);
  await event.playStage();
  await event.time.pass(GIVE_WAY_MS + 1000);
  expect(event.status(id)).toBe("running");
});
