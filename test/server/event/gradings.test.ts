import { expect, test } from "vitest";
import { Catalog } from "../../../server/games/catalog.ts";
import { after, startClass } from "../../support/due.ts";
import { startEvent } from "../../support/event.ts";
import { IDLE } from "../../support/marks.ts";
import { codeFrom } from "../../support/sandbox.ts";

const REQUEST = { game: "maze", against: ["greedy"], matches: 2 };

async function classOf(...names) {
  const event = startEvent();
  event.commands.enterRoster({ csv: ["name", ...names].join("\n") });
  for (const name of names) await event.commands.submit(event.store.entrants.named(name), "maze", codeFrom(IDLE));
  return event;
}

const win = ({ save, benchmark, number }) => save({ benchmark, number, outcome: "won", faults: 0 }, new Uint8Array(9));
const leftOf = ({ sittings }) => [...sittings].map(({ name, number }) => `${name} ${number}`);

test("the ladder rests during a grading, which stops for an official match and then plays what is left", async () => {
  const event = await classOf("ada", "bo");
  const id = await event.commands.startGrading(REQUEST);
  await event.time.pass();
  event.commands.changeSettings({ ladder: true });
  await event.time.pass(10_000);
  expect(event.playing()).toEqual([]);
  win(event.examined[0].sittings.next().value);

  event.commands.changeSettings({ ladder: false });
  event.order("planner", "greedy");
  expect(event.examined[0].signal.aborted).toBe(true);
  await event.time.pass(10_000);
  expect(event.queries.gradings()).toMatchObject([
    { id, played: 1, total: 4, pause: expect.stringMatching(/in play/) },
  ]);
  await event.playStage();
  await event.time.pass(10_000);
  expect(event.examined.slice(1).map(leftOf)).toEqual([["ada 1", "bo 0", "bo 1"]]);
});

test("a grading waits for its rules after a restart, and the one behind it goes on", async () => {
  const first = await classOf("ada");
  await first.commands.submit(first.store.entrants.named("ada"), "royale", codeFrom(IDLE));
  await first.commands.startGrading({ ...REQUEST, game: "royale", against: ["random"] });
  await first.commands.startGrading(REQUEST);
  await first.time.pass();
  expect(first.queries.gradings().map(({ pause }) => pause)).toEqual(["It waits for an earlier grading.", null]);

  const event = first.restart({ catalog: await Catalog.load([], "maze") });
  expect(event.queries.gradings().map(({ pause }) => pause)).toEqual([
    null,
    expect.stringMatching(/rules of "royale"/),
  ]);
  expect(event.examined.map(({ plan }) => plan.game)).toEqual(["maze"]);
});

test("deleting a grading in play stops it, and frees all its room", async () => {
  const event = await classOf("ada", "bo");
  const id = await event.commands.startGrading({ ...REQUEST, matches: 30 });
  await event.time.pass();
  for (const sitting of event.examined[0].sittings) win(sitting);
  event.commands.eraseGrading(id);
  expect(event.examined[0].signal.aborted).toBe(true);
  await expect(event.queries.grading(id)).rejects.toThrow("There is no grading");
  await event.time.pass(2000);
  const tables = ["gradings", "graded_matches", "graded_replays"];
  expect(tables.map((table) => event.store.db.value(`SELECT count(*) FROM ${table}`))).toEqual([0, 0, 0]);
});

test.for([
  [{ against: ["ada"] }, '"ada" is no house bot'],
  [{ against: [{ name: "mine", files: { "bot.py": "def (" } }] }, 'The benchmark "mine": Line 1: SyntaxError'],
  [{ against: [{ name: "mine", files: { "Bot.java": "" } }] }, "without --jail"],
  [{ entrants: ["nobody"] }, 'There is no entrant named "nobody".'],
  [{ game: "royale", against: ["random"] }, "There is no hand-in to grade for this game."],
  [{ maps: [{ name: "nowhere" }] }, 'no map named "nowhere"'],
])("refuses %j, and keeps nothing", async ([changes, message]) => {
  const event = await classOf("ada");
  await expect(event.commands.startGrading({ ...REQUEST, ...changes })).rejects.toThrow(message);
  expect(event.queries.gradings()).toEqual([]);
});

test("a missing row says why, so that one who still has time is not taken for a zero", async () => {
  const event = await startClass(["ada", "late", "extended", "connected", "astray", "absent"]);
  await event.submit("ada");
  await event.commands.submit(event.queries.entrantNamed("astray"), "royale", codeFrom(IDLE));
  await event.connect("connected");
  await event.time.pass(2000);
  await event.submit("late");
  event.commands.changeSettings({ dueAt: after(1) });
  event.commands.giveExtension("extended", after(60));
  const { entrants } = await event.queries.grading(await event.commands.startGrading(REQUEST));
  expect(entrants.slice(1).map(({ status, note }) => `${status}: ${note}`)).toEqual([
    "missing: Its versions all came after its due time.",
    "missing: It has no hand-in yet, and is due at 2030-05-17 12:01:00 UTC.",
    "missing: Its bot only connected, and was never handed in.",
    "missing: Its hand-in is for royale.",
    "missing: There is no hand-in to grade.",
  ]);
});
