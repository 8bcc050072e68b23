import { expect, test, vi } from "vitest";
import { PICK_LIMIT, PICKER_LIMIT } from "../../../shared/event/pick-limits.ts";
import { SCREEN, startEvent } from "../../support/event.ts";

const FOUR = ["ada", "bo", "cy", "di"];
const REASON = "A test.";

/** A tournament that waits for its go. In a bracket of four, ada meets di, and bo meets cy. */
async function withPicks(request = {}, entrants = FOUR) {
  const event = startEvent({ settings: { ladder: false, practice: false, exhibition: false } });
  await event.connect(...entrants);
  const usual = { format: "single-elimination", entrants, seeding: "listed", waitForGo: true };
  return helpersOf(event, event.startTournament({ ...usual, ...request }));
}

function helpersOf(event, id) {
  const view = (picker, query) => event.queries.picks(id, { picker, limit: 200, ...query });
  const rowOf = (name) => view().open.find(({ players }) => players.includes(name));
  return {
    ...{ event, id, view, rowOf },
    /** On the soonest open match of `name`, unless given another. */
    pick(picker, name, { fixture, players } = rowOf(name), address = "here") {
      event.commands.pick(id, { picker, fixture, seat: players.indexOf(name) }, address);
    },
    open: () => view().open.map(({ players, place }) => `${players.toSorted().join("-")} ${place.match}`),
    /** Right and wrong. */
    scoreOf: (picker) => [view(picker).me.right, view(picker).me.wrong],
    async go() {
      event.commands.startNextStage(id);
      await event.time.pass();
      return event.playing();
    },
    restart: () => helpersOf(event.restart(), id),
  };
}

test("a browser has one pick, which it may change or take back until the match starts", async () => {
  const { event, id, view, rowOf, pick, go } = await withPicks();
  const changed = vi.fn();
  event.director.on("change", changed);
  const row = rowOf("ada");
  const room = () => Object.fromEntries(row.players.map((name, seat) => [name, rowOf("ada").counts[seat]]));
  expect(view("one").me).toBe(null);

  pick("one", "ada");
  pick("one", "ada");
  pick("two", "ada");
  expect(room()).toEqual({ ada: 2, di: 0 });
  pick("two", "di");
  expect(room()).toEqual({ ada: 1, di: 1 });
  event.commands.pick(id, { picker: "two", fixture: row.fixture, seat: null }, "here");
  expect(room()).toEqual({ ada: 1, di: 0 });
  expect(view("one").me).toEqual({ nickname: expect.stringMatching(/^\w+ \w+$/), rank: null, right: 0, wrong: 0 });
  expect(changed).not.toHaveBeenCalled();

  const [{ id: match }] = await go();
  expect(() => pick("one", "di", row)).toThrow("that match has begun");
  expect(view("one")).toMatchObject({ open: [], closed: [{ match, isOpen: false, winners: null }] });
  expect(event.queries.split(match)).toEqual({
    players: row.players,
    counts: row.players.map((name) => Number(name === "ada")),
    isOpen: false,
  });
});

test("the best tipsters have the most right, and then the fewest wrong", async () => {
  const { event, view, pick, go } = await withPicks();
  const picks = { both: ["ada", "bo"], half: ["ada", "cy"], sure: ["ada"], same: ["bo"], none: ["di"] };
  for (const [picker, names] of Object.entries(picks)) for (const name of names) pick(picker, name);
  await go();
  await event.playStage("ada", "bo");
  const ranks = Object.keys(picks).map((picker) => [picker, view(picker).me.rank]);
  expect(Object.fromEntries(ranks)).toEqual({ both: 1, sure: 2, same: 2, half: 4, none: 5 });
  expect(view().tipsters).toEqual(["both", "sure", "same", "half"].map((picker) => view(picker).me));
  expect([view().tipsterCount, view().tipsters.map(({ sharing }) => sharing)]).toEqual([5, [1, 2, 2, 1]]);
});

test("no answer changes with a result until the projector has shown it", async () => {
  const { event, id, view, pick, scoreOf } = await withPicks({ format: "round-robin", bestOf: 3, audience: "screen" }, [
    "ada",
    "bo",
  ]);
  pick("one", "ada");
  event.queries.screen(SCREEN);
  event.commands.startNextStage(id);
  const match = await startedWithProjector(event);
  const { queries } = event;
  const answers = () => [view("one"), queries.pickable(), queries.split(match.id), queries.crossTable(id)];
  const before = answers();

  await match.end("ada");
  await event.time.pass(1000);
  expect(event.match(match.id).status).toBe("finished");
  expect(answers()).toEqual(before);
  event.commands.revealMatch(match.id);
  expect(scoreOf("one")).toEqual([1, 0]);
});

test("a match that waits for the projector is open, even after it has been called off", async () => {
  const { event, id, view, pick } = await withPicks({ oneByOne: true });
  event.queries.screen(SCREEN, "stages");
  event.commands.startNextStage(id);
  const [queued] = event.matches({ status: "queued" });
  pick("one", queued.players[1]);
  expect(view().open[0].match).toBe(queued.id);
  expect(event.queries.split(queued.id)).toMatchObject({ counts: [0, 1], isOpen: true });
  event.commands.voidMatch(queued.id, REASON);
  expect(view("one").open[0]).toMatchObject({ players: queued.players, mine: 1 });
});

/** The first match to start, while a projector keeps asking. */
async function startedWithProjector(event) {
  while (event.playing().length === 0) {
    event.queries.screen(SCREEN);
    await event.time.pass(1000);
  }
  event.queries.screen(SCREEN);
  return event.playing()[0];
}

test("scores follow every ruling, and a match that is played again stays closed", async () => {
  const { event, rowOf, pick, go, open, scoreOf, restart } = await withPicks();
  const { commands } = event;
  const row = rowOf("ada");
  pick("one", "ada");
  const [semi] = await go();
  await event.playStage("ada", "bo");
  pick("one", "bo");
  await go();
  await event.playStage("bo");
  expect(scoreOf("one")).toEqual([2, 0]);

  commands.overturnMatch(semi.id, { winner: "di", reason: REASON });
  expect([scoreOf("one"), open()]).toEqual([[0, 1], ["bo-di 1"]]);
  commands.undoRuling(semi.id, REASON);
  expect([scoreOf("one"), open()]).toEqual([[2, 0], []]);

  commands.voidMatch(semi.id, REASON);
  expect([scoreOf("one"), open()]).toEqual([[0, 0], []]);
  expect(() => pick("late", "ada", row)).toThrow("has begun");
  expect(restart().open()).toEqual([]);
  await go();
  await event.playStage("di");
  expect(scoreOf("one")).toEqual([0, 1]);
});

test("a series' next match can be picked once the one before has begun, and counts only if it is played", async () => {
  const { event, view, pick, go, open, scoreOf } = await withPicks({ bestOf: 3 }, ["ada", "bo"]);
  expect(open()).toEqual(["ada-bo 1"]);
  await go();
  expect(view().open).toMatchObject([{ place: { match: 2 }, ifNeeded: false }]);
  const { players } = view().open[0];
  pick("one", "ada");
  await event.playStage("ada");
  expect(event.playing()[0].players).toEqual(players);
  expect(view().open).toMatchObject([{ place: { match: 3 }, ifNeeded: true }]);
  pick("one", "bo");
  await event.playStage("ada");
  expect([scoreOf("one"), open(), view("one").closed.length]).toEqual([[1, 0], [], 1]);
});

test("a match that was set aside is not open while the one before it is played again", async () => {
  const { event, go, open } = await withPicks({ bestOf: 3 }, ["ada", "bo"]);
  const [first] = await go();
  await event.playOut("ada");
  event.commands.replayMatch(first.id, REASON);
  await go();
  expect(open()).toEqual([]);
});

test("a group's next match is foreseen with its seats, and either of two winners is right", async () => {
  const { event, view, pick, go, scoreOf } = await withPicks({ format: "groups", bestOf: 2 });
  for (const name of FOUR) pick(name, name);
  const [first] = await go();
  const [{ players }] = view().open;
  await event.playStage();
  expect(event.playing()[0].players).toEqual(players);
  const ranks = first.players.map((name) => (name < "c" ? 1 : 3));
  event.commands.overturnMatch(first.id, { ranks, reason: REASON });
  expect(FOUR.map((name) => scoreOf(name)[0])).toEqual([1, 1, 0, 0]);
});

test("a draw and a walkover score nothing, and one who is removed cannot be picked against", async () => {
  const { event, view, pick, go, open, scoreOf } = await withPicks();
  pick("one", "ada");
  pick("one", "bo");
  event.commands.removeEntrant("cy");
  event.commands.renameEntrant("ada", "Ada L.");
  expect(open()).toEqual(["Ada L.-di 1"]);
  const [semi] = await go();
  await event.playStage();
  event.commands.overturnMatch(semi.id, { ranks: [1, 1], reason: REASON });
  expect([scoreOf("one"), view("one").closed.map(({ winners }) => winners)]).toEqual([
    [0, 0],
    [[], []],
  ]);
});

test("picks and scores outlast a restart and a cancelling, which closes all that was open", async () => {
  const before = await withPicks();
  before.pick("one", "ada");
  await before.go();
  await before.event.playStage("ada", "bo");
  before.pick("one", "bo");
  const { event, id, view, open, scoreOf } = before.restart();
  expect(view("one")).toEqual(before.view("one"));
  event.commands.cancelTournament(id, REASON);
  expect([open(), scoreOf("one"), event.queries.pickable()]).toMatchObject([[], [1, 0], [{ id, open: 0 }]]);
});

test("with picks off nothing is taken or shown, and switching them on brings all back", async () => {
  const { event, view, rowOf, pick } = await withPicks();
  pick("one", "ada");
  const [before, row] = [view("one"), rowOf("ada")];
  event.commands.changeSettings({ picks: false });
  expect(() => pick("two", "ada", row)).toThrow("switched picks off");
  expect([view("one"), event.queries.pickable()]).toMatchObject([{ open: [], me: null }, []]);
  event.commands.changeSettings({ picks: true });
  expect(view("one")).toEqual(before);
});

test("a picker who leaves, or is erased, takes its picks and its rank along", async () => {
  const { event, view, rowOf, pick, go } = await withPicks();
  for (const [picker, address] of Object.entries({ one: "a", two: "b", three: "b", four: "c" }))
    pick(picker, "ada", rowOf("ada"), address);
  await go();
  await event.playStage("ada");
  const left = () => [view().tipsterCount, Math.max(...view("four").closed[0].counts)];
  expect([left(), event.queries.pickers()]).toEqual([[4, 4], { count: 4, busiest: { address: "b", count: 2 } }]);
  event.commands.leavePicks("one");
  expect([left(), view("one").me]).toEqual([[3, 3], null]);
  event.commands.erasePickers("b");
  expect(left()).toEqual([1, 1]);
  event.commands.erasePickers();
  expect([view().tipsters, event.queries.pickers()]).toEqual([[], { count: 0, busiest: null }]);
});

test("pickers are limited by address and in all, and each has a nickname of its own", async () => {
  const { event, rowOf, pick } = await withPicks();
  const row = rowOf("ada");
  event.commands.changeSettings({ pickersPerAddress: 2 });
  for (const picker of ["0", "1"]) pick(picker, "ada", row);
  expect(() => pick("2", "ada", row)).toThrow("limit on pickers, which is 2");
  for (let at = 2; at < PICKER_LIMIT; at++) pick(`${at}`, "ada", row, `address ${at}`);
  expect(() => pick("one more", "ada", row, "elsewhere")).toThrow("limit of 2000 pickers");
  pick("0", "di", row);
  expect(new Set(event.store.picks.pickers().map(({ nickname }) => nickname)).size).toBe(PICKER_LIMIT);
  expect(rowOf("ada").counts.toSorted()).toEqual([1, PICKER_LIMIT - 1]);
});

test("all of a large round robin can be picked, through bounded answers and up to a picker's limit", async () => {
  const entrants = Array.from({ length: 46 }, (_, at) => `Zoë ${at}.`);
  const { event, view, pick } = await withPicks({ format: "round-robin" }, entrants);
  expect(view()).toMatchObject({ open: { length: 200 }, openCount: 1035 });
  const found = entrants.map((_, at) => view(undefined, { name: `zoe ${at}.` }).open);
  expect(found[7].map(({ place }) => place.stage)).toEqual(entrants.slice(1).map((_, at) => `Round ${at + 1}`));
  const rows = [...new Map(found.flat().map((row) => [row.fixture, row])).values()];
  event.store.db.transaction(() => {
    for (const row of rows.slice(0, PICK_LIMIT)) pick("one", row.players[0], row);
  });
  expect(() => pick("one", rows.at(-1).players[0], rows.at(-1))).toThrow("your 1000 picks");
  pick("one", rows[0].players[1], rows[0]);
});

test("a pick of what is not there is refused, and makes no picker", async () => {
  const { event, id, rowOf } = await withPicks();
  const solo = event.startTournament({ format: "survival", entrants: FOUR, waitForGo: true });
  const { fixture } = rowOf("ada");
  const pick = (tournament, request) => () => event.commands.pick(tournament, { picker: "one", ...request }, "here");
  expect(pick(id, { fixture, seat: 2 })).toThrow("no seat 2");
  expect(pick(id, { fixture: "2.1.1:1-2", seat: 0 })).toThrow("cannot be picked");
  expect(pick(solo, { fixture: "1.1.1:1", seat: 0 })).toThrow("cannot be picked");
  expect(pick("none", { fixture, seat: 0 })).toThrow("no tournament");
  expect([event.queries.pickers().count, event.queries.pickable().map((one) => one.id)]).toEqual([0, [id]]);
});
