import { expect, test, vi } from "vitest";
import { PUBLIC, startEvent } from "../../../support/event.ts";

/** Ada is there; Bo and Cy are only on the roster. */
async function withAbsentees(settings) {
  const event = startEvent({ settings });
  event.commands.enterRoster({ csv: "name\nbo\ncy" });
  await event.connect("ada");
  return event;
}

test("a bot's matches are played one at a time, in the order in which they were ordered", async () => {
  const event = await withAbsentees();
  const ids = [event.order("ada"), event.order("ada", "greedy"), event.order("ada")];
  expect(event.match(ids[1], PUBLIC)).toMatchObject({ status: "queued", pause: "Waiting for its turn." });
  for (const id of ids) {
    expect(event.playing()).toMatchObject([{ id }]);
    await event.playStage();
  }
  expect(event.bots.ada.seatedAt).toEqual(ids);
});

test("the organiser's match interrupts a tournament's, which is then played again on a new seed", async () => {
  const event = await withAbsentees();
  const tournament = event.startTournament({ format: "round-robin", entrants: ["ada", "greedy"] });
  const id = event.order("ada");
  expect(event.playing()).toMatchObject([{ id }]);
  await event.playOut();
  const [again, interrupted] = event.matches({ tournament });
  expect([again.status, interrupted.status]).toEqual(["finished", "void"]);
  expect(again.seedHash).not.toBe(interrupted.seedHash);
});

test("256 matches play at once, 1,000 more may wait, and the next is refused", async () => {
  const event = startEvent({ settings: { paused: true, map: "small" } });
  for (let count = 0; count < 256; count++) event.order("greedy");
  event.commands.changeSettings({ paused: false });
  const last = event.order("greedy");
  expect([event.playing().length, event.match(last).status]).toEqual([256, "queued"]);
  await event.playing()[0].end();
  await event.time.pass();
  expect(event.match(last).status).toBe("running");

  event.commands.changeSettings({ paused: true });
  const { store } = event;
  const queued = store.matches.get(last);
  store.db.transaction(() => {
    for (let count = 1; count < 1000; count++) store.matches.add(queued, store.matches.specOf(queued));
  });
  event.order("greedy");
  expect(() => event.order("greedy")).toThrow("The queue has its limit of 1000 matches.");
});

test("a no-show forfeits after a minute, and not before", async () => {
  const event = await withAbsentees();
  const id = event.order("bo", "ada");
  await event.time.pass(59_999);
  expect(event.match(id, PUBLIC)).toMatchObject({ status: "queued", pause: "Waiting for bo to connect." });
  await event.time.pass(1);
  expect(event.match(id).result).toMatchObject({ reason: "forfeit", rounds: 0, winner: 1 });
  expect(event.hosted).toEqual([]);
});

test("one who comes within the minute plays", async () => {
  const event = await withAbsentees();
  const id = event.order("bo", "ada");
  await event.time.pass(59_000);
  await event.connect("bo");
  expect(event.playing()).toMatchObject([{ id, seats: [{ kind: "remote" }, { kind: "remote" }] }]);
});

test("two who are there play on without a no-show, who comes last even if idling won", async () => {
  const event = await withAbsentees();
  const id = event.order("bo", "ada", "greedy");
  await event.time.pass(60_000);
  expect(event.playing()[0].seats.map(({ kind }) => kind)).toEqual(["empty", "remote", "house"]);
  await event.playStage("bo", "ada");
  expect(event.match(id).result).toMatchObject({ winner: 1, players: [{ rank: 3 }, { rank: 1 }, { rank: 2 }] });
});

test('under "play", the match starts, and the bot gets its seat when it comes', async () => {
  const event = await withAbsentees({ noShow: "play" });
  const id = event.order("bo", "ada");
  await event.time.pass(60_000);
  expect(event.playing()).toMatchObject([{ id }]);
  await event.connect("bo");
  expect(event.bots.bo.seatedAt).toEqual([id]);
});

test('under "wait", only the organiser gives up on a bot, and only until it next connects', async () => {
  const event = await withAbsentees({ noShow: "wait" });
  const first = event.order("bo", "ada");
  await event.time.pass(120_000);
  expect(event.match(first).status).toBe("queued");
  event.commands.goOn();
  for (const id of [first, event.order("bo", "ada")]) expect(event.match(id).result.reason).toBe("forfeit");

  await event.connect("bo");
  event.bots.bo.leave();
  expect(event.match(event.order("bo", "ada")).status).toBe("queued");
});

test("a removed entrant is not waited for", async () => {
  const event = await withAbsentees({ noShow: "wait" });
  const id = event.order("bo", "ada");
  event.commands.removeEntrant("bo");
  expect(event.match(id).result).toMatchObject({ reason: "forfeit", winner: 1 });
});

test("after a restart, a match waits 30 s for its bots, keeps those that are back, and then plays on", async () => {
  const first = await withAbsentees({ noShowMs: 0 });
  await first.connect("bo");
  const [id, later] = [first.order("ada", "bo"), first.order("ada")];
  const event = first.restart();
  await event.connect("ada");
  await event.time.pass(29_999);
  expect([event.hosted, event.match(later).status]).toEqual([[], "queued"]);
  await event.time.pass(1);
  expect(event.playing()).toMatchObject([{ id, journal: [], seats: [{ kind: "remote" }, { kind: "remote" }] }]);
});

test("an outage holds ladder matches for two minutes, and an organiser's match for as long as it takes", async () => {
  for (const isOrdered of [false, true]) {
    const event = startEvent({ settings: { ladder: true } });
    await event.connect("ada", "bo", "cy", "di");
    if (isOrdered) event.order("ada", "bo");
    await event.time.pass(1000);
    for (const bot of Object.values(event.bots)) bot.leave();
    await event.time.pass(120_000);
    expect(event.playing().map(({ pace }) => pace.paused)).toEqual([true, true]);
    await event.time.pass(250);
    expect(event.playing()).toHaveLength(isOrdered ? 2 : 0);
  }
});

test("a match that its host cannot start is voided, and holds up no other", () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const event = startEvent({ settings: { paused: true } });
  const [broken, next] = [event.order("greedy"), event.order("greedy")];
  vi.spyOn(event.store.matches, "specOf").mockImplementationOnce(() => {
    throw new Error("boom");
  });
  event.commands.changeSettings({ paused: false });
  expect(event.match(broken)).toMatchObject({ status: "void", ruling: "It could not be started: boom" });
  expect(event.playing()).toMatchObject([{ id: next }]);
});
