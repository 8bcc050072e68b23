import { expect, test } from "vitest";
import { after, CODE, startClass } from "../../support/due.ts";
import { ORGANISER, PUBLIC } from "../../support/event.ts";

const standing = ({ counts, late }) => [counts?.version, late];

test.for([
  ["2030-05-17T16:00:00Z", "2030-05-17T16:00:00.000Z"],
  ["2030-05-17T18:00+02:00", "2030-05-17T16:00:00.000Z"],
  ["2030-05-17T10:30:00.123456-05:30", "2030-05-17T16:00:00.123Z"],
  [null, null],
])("the due date %s is shown to all as %s", async ([dueAt, shown]) => {
  const event = await startClass([], { settings: { dueAt: after(1) } });
  event.commands.changeSettings({ dueAt });
  expect(event.restart().queries.event(PUBLIC).dueAt).toBe(shown);
});

test.for([
  "2030-05-17T16:00:00",
  "2030-05-17",
  "2030-02-30T16:00:00Z",
  "9999-12-31T23:00:00-05:00",
  "Friday",
  "",
  1e12,
])("%j is no due date", async (dueAt) => {
  const event = await startClass([], { settings: { dueAt: after(1) } });
  expect(() => event.commands.changeSettings({ dueAt })).toThrow(/^settings.dueAt is .* an ISO time with its zone/);
  expect(event.queries.event(PUBLIC).dueAt).toBe(after(1));
});

test("a hand-in is taken up to the due time and not after, while trials go on", async () => {
  const event = await startClass(["ada", "bo"], { settings: { dueAt: after(10) } });
  await event.time.pass(10_000);
  await event.submit("ada");
  await event.time.pass(1);
  const refusal = "Hand-ins were due at 2030-05-17 12:00:10 UTC, so this one is too late.";
  await expect(event.submit("ada")).rejects.toThrow(`${refusal} Your version 1 counts.`);
  await expect(event.submit("bo")).rejects.toThrow(`${refusal} Ask the organiser for an extension.`);
  await event.commands.startTrial(event.queries.entrantNamed("ada"), "maze", CODE);
  await event.connect("ada");
  expect(event.handIn("ada")).toMatchObject({ counts: { version: 1, at: after(10) }, late: 0, bot: "remote" });
});

test("a check that ends after the due time costs nothing, unless the due date has moved before the upload", async () => {
  const event = await startClass(["ada", "bo"], { settings: { dueAt: after(10) } });
  await event.time.pass(9000);
  const [ada, bo] = [event.upload("ada"), event.upload("bo")];
  await event.time.pass(5000);
  expect(await ada()).toMatchObject({ version: 1, at: after(9) });
  expect(standing(event.handIn("ada"))).toEqual([1, 0]);
  event.commands.changeSettings({ dueAt: after(8) });
  await expect(bo()).rejects.toThrow("too late");
});

test("which version counts follows the due date wherever it moves", async () => {
  const event = await startClass(["ada"]);
  for (let version = 1; version <= 3; version++) {
    await event.time.pass(1000);
    await event.submit("ada");
  }
  for (const [dueAt, expected] of [
    [after(2.5), [2, 1]],
    [after(0), [undefined, 3]],
    [after(1), [1, 2]],
    [after(60), [3, 0]],
    [after(1), [1, 2]],
    [null, [3, 0]],
  ]) {
    event.commands.changeSettings({ dueAt });
    expect(standing(event.handIn("ada")), dueAt).toEqual(expected);
  }
});

test("an extension is one entrant's, outlasts a rename and a restart, and can be taken back", async () => {
  const first = await startClass(["ada", "bo"], { settings: { dueAt: after(1) } });
  first.commands.giveExtension("ada", after(5));
  first.commands.giveExtension("ada", after(20));
  first.commands.renameEntrant("ada", "Ada L.");
  await first.time.pass(10_000);

  const event = first.restart();
  await event.submit("Ada L.");
  await expect(event.submit("bo")).rejects.toThrow("too late");
  expect(event.handIn("Ada L.")).toMatchObject({ dueAt: after(20), extension: after(20), counts: { version: 1 } });
  expect(event.handIn("bo")).toMatchObject({ dueAt: after(1), extension: null });
  expect(JSON.stringify([event.queries.event(ORGANISER), event.queries.entrants()])).not.toContain(after(20));

  event.commands.takeBackExtension("Ada L.");
  expect(event.restart().handIn("Ada L.")).toMatchObject({ dueAt: after(1), extension: null, counts: null, late: 1 });
});

test("an extension never shortens anyone's time", async () => {
  const event = await startClass(["ada"]);
  expect(() => event.commands.giveExtension("ada", after(20))).toThrow("no due date");
  event.commands.changeSettings({ dueAt: after(10) });
  expect(() => event.commands.giveExtension("ada", after(10))).toThrow("must end later");
  expect(() => event.commands.giveExtension("nobody", after(20))).toThrow("no entrant");
  event.commands.giveExtension("ada", after(20));
  const own = [after(30), null, after(15)].map((dueAt) => {
    event.commands.changeSettings({ dueAt });
    return event.handIn("ada").dueAt;
  });
  expect(own).toEqual([after(30), null, after(20)]);
});

test("a hand-in plays at once, but a tournament keeps the connected bot that it began with until it ends", async () => {
  const event = await startClass(["ada"]);
  event.nonces.ada = "a program's own nonce";
  await event.connect("ada");
  event.startTournament({ format: "round-robin", entrants: ["ada", "greedy"] });
  await event.submit("ada");
  await event.time.pass(1000);
  expect(event.bots.ada.refusal).toBeUndefined();
  event.bots.ada.leave();
  await event.connect("ada");
  expect(event.bots.ada.seatedAt).toEqual([event.playing()[0].id]);
  expect(event.handIn("ada")).toMatchObject({ counts: { version: 1 }, bot: "submitted" });
  await event.playOut();
  await event.time.pass(1000);
  expect(event.bots.ada.refusal.code).toBe("replaced");
  await expect(event.connect("ada")).rejects.toThrow("has replaced this program");
});

test("the log has each change of the due date, and each extension", async () => {
  const { commands, queries } = await startClass(["ada"], { settings: { dueAt: after(10) } });
  commands.changeSettings({ dueAt: after(10), title: "The same date" });
  commands.giveExtension("ada", after(20));
  commands.takeBackExtension("ada");
  commands.takeBackExtension("ada");
  commands.changeSettings({ dueAt: null });
  expect(queries.rulings().map(({ kind, subject, reason }) => `${kind} ${subject}: ${reason}`)).toEqual([
    "due-date : Nothing is due.",
    "extension ada: It was taken back.",
    "extension ada: It ends at 2030-05-17 12:00:20 UTC.",
    "due-date : Hand-ins are due at 2030-05-17 12:00:10 UTC.",
  ]);
});
