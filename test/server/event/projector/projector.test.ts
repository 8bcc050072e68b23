import { expect, onTestFinished, test, vi } from "vitest";
import { INTRO_MS, PATIENCE_MS, PRESENCE_MS } from "../../../../server/event/projector/projector.ts";
import { screenRequestSchema } from "../../../../shared/event/screen.ts";
import { QUIET } from "../../../support/data.ts";
import { ORGANISER, PUBLIC, SCREEN, startEvent } from "../../../support/event.ts";

const NAMES = ["ada", "bo", "cy", "di"];

/** Time passes while projectors ask every second, each saying what it has on. */
async function asking(event, ms, ...on) {
  for (let at = 0; at < ms; at += 1000) {
    for (const item of on) event.queries.screen(SCREEN, item);
    await event.time.pass(1000);
  }
}

/** A bracket of four, one match at a time, whose first match waits for the projector. */
async function oneByOne(settings = { picks: false }) {
  const event = startEvent({ settings: { ...QUIET, ...settings } });
  await event.connect(...NAMES);
  event.queries.screen(SCREEN, "lobby");
  const cup = event.startTournament({
    format: "single-elimination",
    oneByOne: true,
    entrants: NAMES,
    seeding: "listed",
  });
  const screen = () => event.queries.screen(ORGANISER);
  return { event, cup, screen, id: screen().due[0].id };
}

test.for([
  [false, INTRO_MS.usual],
  [true, INTRO_MS.withPicks],
])("with picks %s, a match starts %i ms after its versus card first goes up", async ([picks, introMs]) => {
  const { event, screen, id } = await oneByOne({ picks });
  await asking(event, 30_000, "stages");
  expect([event.match(id, PUBLIC).status, screen().startsInMs]).toEqual(["queued", null]);
  await asking(event, introMs, id, "stages");
  expect([event.match(id).status, screen().startsInMs]).toEqual(["queued", 250]);
  await event.time.pass(250);
  expect([event.match(id).status, screen().startsInMs]).toEqual(["running", null]);

  await event.playStage();
  event.commands.revealMatch(id);
  await asking(event, 5000, id);
  expect(screen().due).toMatchObject([{ status: "queued", players: expect.arrayContaining(["bo", "cy"]) }]);
});

test("a pause stops the count down, which then begins anew, and a new pace reaches the match that waits", async () => {
  const { event, cup, screen, id } = await oneByOne();
  await asking(event, 3000, id);
  event.commands.changeSettings({ paused: true });
  await asking(event, 2 * PATIENCE_MS, id);
  event.commands.changeTournament(cup, { tickMs: 77 });
  event.commands.changeSettings({ paused: false });
  expect(screen()).toMatchObject({ present: true, startsInMs: INTRO_MS.usual });
  await asking(event, INTRO_MS.usual, id);
  expect(event.match(id).pace.tickMs).toBe(77);
});

test("when the projector is hidden or closed, the match starts and the rest are everyone's", async () => {
  const { event, id } = await oneByOne();
  await event.time.pass(PRESENCE_MS);
  expect(event.match(id).status).toBe("running");
  await event.playStage();
  expect(event.matches()).toMatchObject([{ status: "running", audience: "live" }, { status: "finished" }]);
});

test("projectors that ask but never put the match on are waited for once, and again when one has moved", async () => {
  const { event, cup, screen, id } = await oneByOne();
  await asking(event, PATIENCE_MS + 1000, "wall", "stages");
  expect([event.match(id).status, screen()]).toMatchObject(["running", { present: false, stuck: true }]);
  await event.playStage();
  await asking(event, 1000, "wall", "stages");
  await asking(event, 1000, event.playing()[0].id);
  await event.playStage();
  expect(screen()).toMatchObject({ present: true, due: [{ status: "queued", place: { stage: "Final" } }] });
  expect(event.queries.tournament(cup).currentStage).toBe(1);
});

test("a result that a projector never gets to the end of is revealed after all", async () => {
  const { event, id } = await oneByOne();
  await asking(event, INTRO_MS.usual + 1000, id);
  await event.playStage();
  await asking(event, 2 * PATIENCE_MS, id);
  expect(event.match(id, PUBLIC).status).toBe("running");
  await asking(event, 1000, id);
  expect([event.match(id, PUBLIC).status, event.playing().length]).toEqual(["finished", 1]);
});

test.for([true, false])(
  "after a restart the match goes on waiting, and starts (projector back: %s)",
  async (isBack) => {
    const { event: first, id } = await oneByOne();
    const event = first.restart();
    await event.connect(...NAMES);
    await event.time.pass(5000);
    expect(event.queries.screen(ORGANISER).due).toMatchObject([{ id, status: "queued" }]);
    await (isBack ? asking(event, INTRO_MS.usual + 1000, id) : event.time.pass(PRESENCE_MS));
    expect(event.matches()).toMatchObject([{ id, status: "running" }]);
  },
);

test("a bot that leaves while its match waits is a no-show, and a cancelled tournament calls the match off", async () => {
  const { event, cup, screen, id } = await oneByOne({ picks: false, noShowMs: 10_000 });
  event.bots.di.leave();
  await asking(event, 11_000, id);
  expect(event.match(id).result).toMatchObject({ reason: "forfeit", winner: event.match(id).players.indexOf("ada") });
  const [{ id: next }] = screen().due;
  event.commands.cancelTournament(cup, "A test.");
  expect([event.match(next).status, screen().due]).toEqual(["void", []]);
});

test("a bot that leaves while its match waits lets the other go first, and its own is still played alone", async () => {
  const { event, cup, screen, id } = await oneByOne({ picks: false, noShow: "wait" });
  event.bots.di.leave();
  await asking(event, 1000, id);
  const [{ id: other }] = screen().due;
  expect(event.queries.tournament(cup).notReady).toEqual(["di"]);
  await asking(event, INTRO_MS.usual + 1000, other);
  await event.connect("di");
  await event.time.pass(2 * PRESENCE_MS);
  expect([other, id].map((match) => event.match(match).status)).toEqual(["running", "queued"]);
  await event.playStage();
  expect(event.playing()).toMatchObject([{ id }]);
});

test("waiting for a go holds a match that only waits for the projector", async () => {
  const { event, cup, screen, id } = await oneByOne();
  event.commands.changeTournament(cup, { waitForGo: true });
  await asking(event, 2 * PATIENCE_MS, id);
  expect([event.match(id).status, event.queries.tournament(cup).heldStage]).toEqual(["queued", 0]);
  expect(screen()).toMatchObject({ due: [], stuck: false });
  expect(event.queries.tournament(cup).stages[0].contests[0].fixtures).toMatchObject([{ match: id, queued: true }]);
  event.commands.startNextStage(cup);
  await asking(event, INTRO_MS.usual + 1000, id);
  expect(event.matches()).toMatchObject([{ id, status: "running" }]);
});

test("a held result is not released while the projector shows another match that is for it", async () => {
  const event = startEvent({ settings: QUIET });
  event.queries.screen(SCREEN, "lobby");
  const order = () => event.commands.orderMatch({ game: "maze", players: ["greedy", "random"], audience: "screen" });
  const [first, second] = [order(), order()];
  await asking(event, INTRO_MS.usual + 1000, first);
  event.commands.paceMatch(first, { paused: true });
  await asking(event, INTRO_MS.usual + 1000, second);
  event.commands.paceMatch(first, { paused: false });
  await event.playing()[0].end();
  await asking(event, 4 * PATIENCE_MS, second);
  expect([event.match(first).status, event.match(first, PUBLIC).status]).toEqual(["finished", "running"]);
  expect(event.queries.screen(ORGANISER)).toMatchObject({ stuck: false, due: [{ id: second }, { id: first }] });
});

test("a match that is played again, whose picks are closed, has no count down for them", async () => {
  const { event, screen, id } = await oneByOne({ picks: true });
  expect(screen().takesPicks).toBe(true);
  await asking(event, INTRO_MS.withPicks + 1000, id);
  event.commands.replayMatch(id, "A test.");
  await asking(event, 1000, screen().due[0].id);
  expect(screen()).toMatchObject({ takesPicks: false, startsInMs: INTRO_MS.usual - 1000 });
});

test("a pin, a message and a countdown outlast a restart, and each is taken down by itself", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { event: first } = await oneByOne();
  first.commands.directScreen({ pin: { kind: "bracket" }, message: "Lunch", countdown: { leftMs: 60_000 } });
  vi.setSystemTime(Date.now() + 45_000);
  const { commands, queries } = first.restart();
  const screen = () => queries.screen(SCREEN);
  expect(screen()).toMatchObject({ pin: { kind: "bracket" }, message: "Lunch", countdown: { leftMs: 15_000 } });
  commands.directScreen({ pin: null });
  vi.setSystemTime(Date.now() + 20_000);
  expect(screen()).toMatchObject({ pin: null, message: "Lunch", countdown: { leftMs: 0 } });
  commands.directScreen({ message: null });
  vi.setSystemTime(Date.now() + 30_000);
  expect(screen()).toMatchObject({ message: null, countdown: null });
});

test("a pinned match comes down once its end has been shown, or it is voided", async () => {
  const event = startEvent({ settings: QUIET });
  const { commands, queries } = event;
  const id = event.order("greedy", "random");
  const pin = () => commands.directScreen({ pin: { kind: "match", match: id } });
  pin();
  await event.playStage();
  expect(queries.screen(SCREEN).pin.match).toMatchObject({ id, status: "finished" });
  commands.revealMatch(id);
  expect(queries.screen(SCREEN).pin).toBeNull();
  pin();
  commands.voidMatch(id, "A test.");
  expect(pin).toThrow("void");
  commands.undoRuling(id, "A test.");
  expect(queries.screen(SCREEN).pin).toBeNull();
  expect(() => commands.directScreen({ pin: { kind: "bracket" } })).toThrow("no tournament");
  expect(() => commands.directScreen({ pin: { kind: "podium" } })).toThrow("No tournament has finished");
});

test.for([{ message: " " }, { message: "x".repeat(201) }, { countdown: { leftMs: 0 } }, { pin: { kind: "match" } }])(
  "bad request %# cannot be put on the projector",
  (request) => expect(screenRequestSchema.safeParse(request).success).toBe(false),
);

test("a match's form has the path and the meetings before it, and nothing of itself, of later ones or of void ones", async () => {
  const event = startEvent({ settings: QUIET });
  await event.connect(...NAMES);
  const friendly = async (winner) => {
    const id = event.order("bo", "ada");
    await event.playStage(winner);
    return id;
  };
  await friendly("bo");
  event.commands.voidMatch(await friendly("bo"), "A test.");
  event.startTournament({ format: "single-elimination", bestOf: 3, entrants: NAMES, seeding: "listed" });
  await event.playOut("ada", "bo");
  const [second] = event.matches();
  await friendly("ada");

  const step = (rival) => ({ stage: "Semi-finals", outcome: "won", place: 1, rivals: [rival], points: [2, 0] });
  const forms = event.queries.matchForm(second.id);
  expect(Object.fromEntries(second.players.map((name, seat) => [name, forms[seat]]))).toEqual({
    bo: { path: [step("cy")], record: { won: 1, drew: 0, lost: 1 } },
    ada: { path: [step("di")], record: { won: 1, drew: 0, lost: 1 } },
  });
});
