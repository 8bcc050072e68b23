import { expect, test } from "vitest";
import { Catalog } from "../../../server/games/catalog.ts";
import { newTournamentSchema } from "../../../shared/event/requests.ts";
import { after, startClass } from "../../support/due.ts";

const CLASS = ["ada", "bo", "cy", "di"];

function schedule({ commands }, seconds, request) {
  const whole = { game: "maze", format: "round-robin", bestOf: 1, playOffs: 0, startAt: after(seconds), ...request };
  const parsed = newTournamentSchema.parse(whole);
  return commands.scheduleTournament(parsed, parsed.startAt);
}

/** Once it has started: each player's version. */
async function fieldOf(event, id) {
  while (event.queries.upcoming().some((one) => one.id === id)) await event.time.pass(250);
  const { tournaments, entrants, submissions } = event.store;
  const { players } = tournaments.list().find((record) => record.id === id);
  return players.map(({ bot, entrant, submission, kind }) =>
    bot ? bot : `${entrants.get(entrant).name} ${submission ? submissions.versionOf(submission) : kind}`,
  );
}

test("it starts at its time with what has been handed in by then, whatever is connected", async () => {
  const event = await startClass(CLASS);
  const id = schedule(event, 10, { name: "Week 1" });
  expect(event.queries.upcoming()).toEqual([
    { id, name: "Week 1", game: "maze", format: "round-robin", startAt: after(10) },
  ]);
  expect(() => event.queries.tournament(id)).toThrow("Week 1 is set to start at 2030-05-17 12:00:10 UTC.");
  await event.submit("ada", "ada", "bo");
  await event.connect("bo", "cy");
  await event.time.pass(9900);
  expect(event.queries.tournaments()).toEqual([]);
  expect(event.queries.upcomingTournament(id)).toMatchObject({
    entrants: ["ada", "bo"],
    leftOut: ["cy", "di"],
    obstacle: null,
  });

  expect(await fieldOf(event, id)).toEqual(["ada 2", "bo 1"]);
  expect(event.queries.upcoming()).toEqual([]);
  expect(event.playing()[0].seats.map(({ kind }) => kind)).toEqual(["sandbox", "sandbox"]);
  expect(event.bots.bo.seatedAt).toEqual([]);
  await event.playOut("bo");
  expect(event.queries.tournament(id)).toMatchObject({ status: "finished", champion: "bo" });
});

test("late versions do not play, and an extension counts only up to the start", async () => {
  const event = await startClass(CLASS);
  await event.submit("ada", "bo");
  await event.time.pass(2000);
  await event.submit("ada", "bo");
  event.commands.changeSettings({ dueAt: after(1) });
  for (const name of ["bo", "cy"]) event.commands.giveExtension(name, after(60));
  const id = schedule(event, 5);
  expect(event.queries.upcomingTournament(id).extended).toEqual(["bo", "cy"]);
  event.commands.changeSettings({ paused: true });
  await event.time.pass(10_000);
  await event.submit("bo", "cy");
  expect(event.queries.upcomingTournament(id).obstacle).toBe("The organiser paused play.");
  event.commands.changeSettings({ paused: false });
  expect(await fieldOf(event, id)).toEqual(["ada 1", "bo 2"]);
});

test("it waits for the checks of what came in time, and for no others", async () => {
  const event = await startClass(CLASS);
  await event.submit("ada", "bo");
  const id = schedule(event, 1);
  const inTime = event.upload("cy");
  await event.time.pass(5000);
  event.upload("di");
  expect(event.queries.upcomingTournament(id).obstacle).toMatch(/still being checked/);
  await inTime();
  expect(await fieldOf(event, id)).toEqual(["ada 1", "bo 1", "cy 1"]);
});

test("if the server was off at its time, it starts once, with the hand-ins and terms of then", async () => {
  const first = await startClass(CLASS, { settings: { rounds: 7 } });
  await first.submit("ada", "bo");
  const id = schedule(first, 10);
  first.commands.changeSettings({ rounds: 9, paused: true });

  const second = first.restart({ date: Date.parse(after(3600)) });
  await second.submit("ada", "cy");
  second.commands.changeSettings({ paused: false });
  expect(await fieldOf(second, id)).toEqual(["ada 1", "bo 1"]);
  expect(second.playing()[0].spec.options.rounds).toBe(7);

  const third = second.restart();
  await third.time.pass(5000);
  expect([third.queries.upcoming(), third.queries.tournaments().length]).toEqual([[], 1]);
});

test("with too few hand-ins it says so and stays, until it is started with those of now", async () => {
  const event = await startClass(CLASS);
  await event.submit("ada");
  const id = schedule(event, 1);
  await event.time.pass(2000);
  const start = async () => event.commands.startUpcoming(id, await event.queries.prepareUpcoming(id));
  await expect(start()).rejects.toThrow("only 1 has a hand-in");
  await event.submit("bo");
  await event.time.pass(10_000);
  expect(event.queries.upcomingTournament(id)).toMatchObject({
    startAt: after(1),
    obstacle: expect.stringMatching(/only 1 has/),
  });
  await start();
  expect(await fieldOf(event, id)).toEqual(["ada 1", "bo 1"]);
  await expect(start()).rejects.toThrow("has started already");
});

test("a final waits for its qualifier, and takes the top of those who are left", async () => {
  const event = await startClass(CLASS);
  await event.submit(...CLASS);
  const qualifier = schedule(event, 1, { name: "Qualifier" });
  const final = schedule(event, 2, { name: "Final", format: "single-elimination", seeding: qualifier, top: 2 });
  expect(() => event.commands.callOffUpcoming(qualifier)).toThrow("Final is seeded from Qualifier");
  await fieldOf(event, qualifier);
  await event.time.pass(5000);
  expect(event.queries.upcomingTournament(final).obstacle).toBe("Qualifier has no final standings to seed from.");
  await event.submit("di");
  event.commands.removeEntrant("cy");
  await event.playOut("cy", "di", "bo", "ada");
  expect(await fieldOf(event, final)).toEqual(["di 1", "bo 1"]);
});

test("without its plug-in it waits, and starts once the server has it again", async () => {
  const { versions } = await Catalog.load();
  const catalog = new Catalog([...versions, { ...versions[0], game: { ...versions[0].game, name: "cheese" } }]);
  const first = await startClass([], { catalog });
  const id = schedule(first, 1, { game: "cheese", entrants: ["greedy", "greedy"] });
  const second = first.restart({ catalog: new Catalog(versions) });
  await second.time.pass(5000);
  expect(second.queries.upcomingTournament(id).obstacle).toMatch(/cheese/);
  expect(await fieldOf(second.restart({ catalog }), id)).toEqual(["greedy", "greedy"]);
});

test("those who were chosen are followed through a rename, and left out after a removal", async () => {
  const event = await startClass(CLASS);
  await event.submit(...CLASS);
  const id = schedule(event, 1, { entrants: ["cy", "greedy", "bo", "ada"], seeding: "listed" });
  event.commands.renameEntrant("ada", "Ada L.");
  event.commands.renameEntrant("di", "ada");
  event.commands.removeEntrant("bo");
  expect(await fieldOf(event, id)).toEqual(["cy 1", "greedy", "Ada L. 1"]);
});

test("it can be moved or called off, even while it is being laid out", async () => {
  const event = await startClass(CLASS);
  await event.submit("ada", "bo");
  const [moved, calledOff] = [schedule(event, 1), schedule(event, 2)];
  expect(() => event.commands.moveUpcoming(moved, after(-1))).toThrow("That time has passed");
  event.time.spend(2000);
  // The review that follows a command begins to lay out the first that is due.
  event.commands.changeSettings({});
  event.commands.moveUpcoming(moved, after(20));
  await event.time.pass();
  event.commands.callOffUpcoming(calledOff);
  await event.time.pass(10_000);
  await event.submit("cy");
  expect(event.queries.tournaments()).toEqual([]);
  expect(await fieldOf(event, moved)).toEqual(["ada 1", "bo 1", "cy 1"]);
  expect([event.queries.upcoming(), event.queries.tournaments().length]).toEqual([[], 1]);
});

test.for([
  [{ startAt: after(-1) }, "That time has passed: the server's clock stands at 2030-05-17 12:00:00 UTC."],
  [{ game: "chess" }, "chess"],
  [{ entrants: ["ada", "nobody"] }, '"nobody" is no entrant'],
  [{ entrants: ["ada"] }, "takes 2 to 1024 entrants, not 1"],
  [{ seeding: "last week" }, 'not "last week"'],
  [{ top: 2 }, '"top" needs a "seeding"'],
  [{ maps: ["huge"] }, "no map"],
  [{ options: { cheese: 1 } }, "cheese"],
  [{ game: "royale", format: "survival" }, "takes at least 2"],
])("%j is refused when it is set", async ([request, cause]) => {
  const event = await startClass(CLASS);
  expect(() => schedule(event, 10, request)).toThrow(cause);
  expect(event.queries.upcoming()).toEqual([]);
});

test("it can be set before anyone has joined, and only so many can", async () => {
  const event = await startClass([]);
  for (let count = 0; count < 64; count++) schedule(event, 10);
  expect(new Set(event.queries.upcoming().map(({ name }) => name)).size).toBe(64);
  expect(() => schedule(event, 10)).toThrow("At most 64");
});
