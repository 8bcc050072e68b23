import { expect, test, vi } from "vitest";
import { CHECKPOINT_MATCHES } from "../../../server/event/ladder/ratings.ts";
import { LATE_MS, SLICE_MS, STARTS_WHEN_BUSY_MS } from "../../../server/event/matches/slice.ts";
import { MENDED_AT_ONCE } from "../../../server/event/tournaments/tournaments.ts";
import { scratch } from "../../support/cli.ts";
import { QUIET } from "../../support/data.ts";
import { startEvent } from "../../support/event.ts";
import { duels, fillWithLadder, ratingsOf } from "../../support/history.ts";

const REASON = "A test.";
const namesOf = (count) => Array.from({ length: count }, (_, at) => `bot ${at}`);

/** Everyone is on the roster, and nobody is there. */
function noShows(count) {
  const event = startEvent({ settings: { noShowMs: 0, map: "small" } });
  event.commands.enterRoster({ csv: ["name", ...namesOf(count)].join("\n") });
  return event;
}

test("the end of a match reads no more in a round robin of 64 than in one of 8", async () => {
  const reads = [];
  for (const count of [8, 64]) {
    const event = startEvent({ settings: { map: "small", noShow: "wait" } });
    event.commands.enterRoster({ csv: ["name", ...namesOf(count)].join("\n") });
    await event.connect(...namesOf(4));
    event.startTournament({ format: "round-robin", entrants: namesOf(count), seeding: "listed", bestOf: 3 });
    const [match] = event.playing();
    const get = vi.spyOn(event.store.matches, "get");
    await match.end();
    await event.time.pass();
    reads.push(get.mock.calls.length);
    expect(event.playing()).toHaveLength(2);
  }
  expect(reads[1]).toBeLessThanOrEqual(reads[0] + 4);
});

test("forfeits are spread over reviews, each of which stops when its time is up", async () => {
  const event = noShows(12);
  const { store, time, queries } = event;
  const add = store.matches.add.bind(store.matches);
  const added = vi.spyOn(store.matches, "add").mockImplementation((...args) => {
    time.spend(1);
    return add(...args);
  });
  const id = event.startTournament({ format: "round-robin", entrants: namesOf(12) });
  expect(added).toHaveBeenCalledTimes(SLICE_MS);
  await time.pass(2 * 66);
  expect([added.mock.calls.length, queries.tournament(id).status]).toEqual([66, "finished"]);
});

test("while the matches in play take all the time, others start only now and then", async () => {
  const event = startEvent({ settings: { map: "small", paused: true } });
  const { time, hosted } = event;
  event.startTournament({ format: "round-robin", entrants: Array(8).fill("random") });
  const at = time.at.bind(time);
  const late = vi.spyOn(time, "at").mockImplementation((when, callback) => at(when + LATE_MS, callback));
  event.store.db.trouble = "Busy.";
  event.commands.changeSettings({ paused: false });
  event.store.db.trouble = null;
  await time.pass(4 * STARTS_WHEN_BUSY_MS);
  expect(hosted).toHaveLength(3);
  late.mockRestore();
  await time.pass(2 * LATE_MS);
  expect(hosted).toHaveLength(28);
});

test("a ruling that sets aside many matches is previewed whole, mended in turns, and ended after a kill", async () => {
  const first = noShows(64);
  const id = first.startTournament({ format: "swiss", entrants: namesOf(64), swissRounds: 8 });
  await first.time.pass();
  first.commands.changeSettings({ paused: true });
  const before = first.queries.tournament(id);
  const [{ match }] = before.stages[0].contests[0].fixtures;
  const voids = (event) => event.matches({ status: "void", limit: 1000 }).length;

  expect((await first.queries.rulingPreview(match, { kind: "void" })).undone.count).toBe(7 * 32);
  first.commands.voidMatch(match, REASON);
  expect(voids(first)).toBe(1 + 2 * MENDED_AT_ONCE);

  const event = first.restart();
  await Promise.all([event.queries.mended(match), event.time.pass()]);
  expect(voids(event)).toBe(1 + 7 * 32);
  expect((await event.queries.rulingPreview(match, { kind: "undo" })).restored.count).toBe(7 * 32);
  event.commands.undoRuling(match, REASON);
  await Promise.all([event.queries.mended(match), event.time.pass()]);
  expect([voids(event), event.queries.tournament(id)]).toEqual([0, before]);
});

test("a tournament's view in pieces is its view", async () => {
  const event = noShows(5);
  const id = event.startTournament({ format: "double-elimination", entrants: namesOf(5) });
  const steps = event.queries.tournamentJson(id);
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(JSON.parse(Buffer.concat(step.value))).toEqual(event.queries.tournament(id));
});

const HISTORY = 5 * CHECKPOINT_MATCHES;

function afterLongLadder() {
  const data = scratch();
  fillWithLadder(data, HISTORY, QUIET);
  return startEvent({ data });
}

const ratingsIn = ({ queries }) =>
  Object.fromEntries(queries.ladder("maze").map(({ name, mu, sigma }) => [name, { mu, sigma }]));

test("ratings end as one plain pass gives, through a second ruling, a new match and a kill in the middle", async () => {
  const played = [...duels(HISTORY)];
  const first = afterLongLadder();
  await first.connect("bot 0", "bot 1");
  first.commands.changeSettings({ ladder: true });
  await first.time.pass(1000);
  first.commands.changeSettings({ ladder: false });
  const [match] = first.playing();
  const rated = vi.spyOn(first.store.matches, "rated");

  first.commands.voidMatch("match-300", REASON);
  first.commands.changeSettings({ title: "Meanwhile" });
  first.commands.overturnMatch("match-7", { ranks: [1, 1], reason: REASON });
  await match.end();
  expect(rated.mock.results.map(({ value }) => value.length)).toEqual(Array(3).fill(CHECKPOINT_MATCHES));
  expect(() => first.startTournament({ format: "swiss", seeding: "ladder" })).toThrow("being rated again");

  const event = first.restart();
  await Promise.all([event.queries.mended("match-7"), event.time.pass()]);
  played[6].ranks = [1, 1];
  played.push({ seats: match.players.map((name) => +name.slice(4)), ranks: [1, 2] });
  expect(ratingsIn(event)).toEqual(ratingsOf(played.toSpliced(299, 1)));

  event.commands.undoRuling("match-300", REASON);
  await event.time.pass();
  expect(ratingsIn(event)).toEqual(ratingsOf(played));
});

test("a ruling on a recent match rates again only those since the checkpoint before it, and its preview none", async () => {
  const event = afterLongLadder();
  event.commands.voidMatch("match-1", REASON);
  await event.time.pass();
  const rated = vi.spyOn(event.store.matches, "rated");
  await event.queries.rulingPreview("match-2", { kind: "void" });
  await event.time.pass(1000);
  event.commands.voidMatch(`match-${HISTORY}`, REASON);
  await event.time.pass();
  expect(rated.mock.results.flatMap(({ value }) => value)).toHaveLength(CHECKPOINT_MATCHES - 2);
  expect(ratingsIn(event)).toEqual(ratingsOf([...duels(HISTORY)].slice(1, -1)));
});

test("a ladder leaves checkpoints as it is played", async () => {
  const event = afterLongLadder();
  event.commands.voidMatch("match-1", REASON);
  await event.connect("bot 0", "bot 1");
  event.commands.changeSettings({ ladder: true });
  for (let match = 0; match < 3; match++) {
    await event.time.pass(1000);
    await event.playStage();
  }
  const played = event.matches({ status: "finished", limit: 3 }).reverse();
  const rated = vi.spyOn(event.store.matches, "rated");
  event.commands.voidMatch(played[1].id, REASON);
  expect(rated.mock.results.flatMap(({ value }) => value.map(({ id }) => id))).toEqual([played[2].id]);
  const kept = played
    .toSpliced(1, 1)
    .map(({ players }) => ({ seats: players.map((name) => +name.slice(4)), ranks: [1, 2] }));
  expect(ratingsIn(event)).toEqual(ratingsOf([...[...duels(HISTORY)].slice(1), ...kept]));
});

test("a list of matches has the same ones whichever index it is read from", async () => {
  const event = noShows(3);
  await event.connect("bot 0", "bot 1");
  const tournament = event.startTournament({ format: "round-robin", entrants: namesOf(3) });
  event.commands.voidMatch(event.order("bot 1", "greedy"), REASON);
  for (const players of [["bot 0"], ["bot 0"], ["greedy"]]) event.order(...players);
  const all = event.matches();
  const filters = [
    [{}, { status: "finished" }, { status: "running" }, { status: "queued" }, { status: "void" }],
    [{}, { purpose: "organiser" }],
    [{}, { game: "maze" }, { game: "royale" }],
    [{}, { tournament }],
    [{}, { entrant: "bot 0" }],
  ].reduce((some, options) => some.flatMap((filter) => options.map((option) => ({ ...filter, ...option }))));
  for (const { entrant, ...filter } of filters) {
    const fits = (match) =>
      Object.entries(filter).every(([key, value]) => match[key] === value) &&
      (!entrant || match.players.includes(entrant));
    expect(event.matches({ ...filter, entrant })).toEqual(all.filter(fits));
  }
});
