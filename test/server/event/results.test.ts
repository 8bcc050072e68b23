import { expect, test } from "vitest";
import { MOST_MARKS, MOST_POINTS, outlineOf } from "../../../server/event/results/curve.ts";
import { scratch } from "../../support/cli.ts";
import { QUIET } from "../../support/data.ts";
import { PUBLIC, SCREEN, startEvent } from "../../support/event.ts";
import { duels, fillWithLadder } from "../../support/history.ts";
import { entrantIn, playRated } from "../../support/results.ts";

const REASON = "A test.";

/** Such as "2-0-1". */
const scoreOf = ({ won, drawn, lost }) => `${won}-${drawn}-${lost}`;
const tableOf = (rows) => Object.fromEntries(rows.map((row) => [row.name ?? row.key, scoreOf(row)]));
const keyOf = (rows, name) => rows.find((row) => row.name === name).key;

async function classOf(...rivals) {
  const event = startEvent();
  await event.connect(...rivals);
  const ada = await entrantIn(event, "ada");
  await ada.submit("one");
  /** They finish in the order in which they are named. */
  async function play(players, terms) {
    const id = event.commands.orderMatch({ game: "maze", players, ...terms });
    await event.playing().at(-1).end();
    await event.time.pass();
    return id;
  }
  return { event, ada, play };
}

test("a match says which bot has each seat, and keeps to that when the bots change", async () => {
  const { event, ada, play } = await classOf("bo");
  event.commands.hostBots([{ name: "cy", copy: { kind: "house", name: "greedy" } }]);
  await ada.submit("two");
  const [id, trial] = [await play(["ada", "bo", "cy", "greedy"]), await ada.tryOut()];
  await ada.submit("three");
  const later = event.restart();
  const others = [{ kind: "remote" }, { kind: "hosted" }, { kind: "house" }];
  expect(later.match(id, PUBLIC).bots).toEqual([{ kind: "submitted", version: 2 }, ...others]);
  expect(later.match(trial, PUBLIC).bots[0]).toEqual({ kind: "draft" });
});

test("a match names the bot that played, where a restart has brought or taken away the organiser's copy", async () => {
  const { event: first } = await classOf("bo");
  const copy = { kind: "house", name: "greedy" };
  first.commands.hostBots([{ name: "bo", copy }]);
  first.commands.changeSettings({ paused: true });
  const id = first.order("ada", "bo");
  const event = first.restart();
  event.commands.hostBots([{ name: "ada", copy }]);
  await event.connect("bo");
  event.commands.changeSettings({ paused: false });
  await event.playStage();
  expect(event.restart().match(id)).toMatchObject({
    status: "finished",
    bots: [{ kind: "hosted" }, { kind: "remote" }],
  });
});

test("results are counted by version, opponent and map, and every figure has its own matches behind it", async () => {
  const { event, ada, play } = await classOf("bo");
  const map = { name: "small" };
  await playRated(event, "bo");
  await play(["greedy", "ada"], { map });
  await ada.submit("two");
  await playRated(event, "ada");
  await play(["ada", "bo"], { map });
  await play(["bo", "ada", "greedy"], { map });
  await play(["ada"]);
  await ada.tryOut();
  await event.time.pass();
  await event.playStage();

  const all = await ada.results();
  expect([scoreOf(all.total), all.total.score]).toEqual(["2-0-3", 0.5]);
  expect(tableOf(all.versions)).toEqual({ 1: "0-0-2", 2: "2-0-1" });
  expect(tableOf(all.opponents)).toEqual({ bo: "2-0-2", greedy: "1-0-1" });
  expect(tableOf(all.maps)).toEqual({ none: "1-0-1", small: "1-0-2" });
  expect(all.rating.marks.map(({ played, bot }) => [played, bot.version])).toEqual([
    [1, 1],
    [2, 2],
  ]);
  expect(tableOf((await ada.results({ play: "rated" })).opponents)).toEqual({ bo: "1-0-1" });
  const narrow = { play: "unrated", version: "2", opponent: keyOf(all.opponents, "greedy") };
  expect(tableOf((await ada.results(narrow)).versions)).toEqual({ 1: "0-0-1", 2: "1-0-0" });

  for (const filter of [{}, narrow, { map: keyOf(all.maps, "small") }, { play: "rated", version: "1" }]) {
    const results = await ada.results(filter);
    const rows = ["version", "opponent", "map"].flatMap((part) =>
      results[`${part}s`].map((row) => [row, { [part]: row.key }]),
    );
    for (const [row, own] of [[results.total, {}], ...rows]) {
      for (const outcome of ["won", "drawn", "lost"]) {
        expect(await ada.ids({ ...filter, ...own, outcome })).toHaveLength(row[outcome]);
      }
    }
  }
});

test("a shared first place is a draw, and a house bot with two seats is met once", async () => {
  const { event, ada, play } = await classOf("bo");
  const id = await play(["ada", "bo", "greedy", "greedy"]);
  for (const [ranks, total, opponents] of [
    [[1, 1, 3, 4], "0-1-0", { bo: "0-1-0", greedy: "1-0-0" }],
    [[2, 2, 4, 1], "0-0-1", { bo: "0-1-0", greedy: "0-0-1" }],
  ]) {
    event.commands.overturnMatch(id, { ranks, reason: REASON });
    const results = await ada.results();
    expect([scoreOf(results.total), tableOf(results.opponents)]).toEqual([total, opponents]);
  }
});

test("versions are compared on the opponents that both have met, and not on their scores", async () => {
  const { ada, play } = await classOf();
  const repeat = async (times, players) => {
    for (let played = 0; played < times; played++) await play(players);
  };
  await repeat(12, ["ada", "random"]);
  await repeat(4, ["greedy", "ada"]);
  await ada.submit("never plays");
  await ada.submit("three");
  await repeat(4, ["planner", "ada"]);
  expect((await ada.results()).versions[0].gain).toBeUndefined();
  await repeat(4, ["ada", "greedy"]);
  expect((await ada.results()).versions).toMatchObject([
    { key: "3", score: 0.5, gain: { over: 1, by: 1, margin: expect.closeTo(0.69) } },
    { key: "1", score: 0.75 },
  ]);
});

test("a challenge to one's own earlier version counts once, for the newer, and sets it against the older", async () => {
  const { event, ada } = await classOf();
  async function challenge(request) {
    const id = event.commands.challenge(event.store.entrants.named("ada"), "maze", request);
    await event.time.pass(1000);
    await event.playStage("ada");
    return id;
  }
  await challenge({ opponent: "greedy" });
  await ada.submit("two");
  const id = await challenge({ opponent: "ada", version: 1 });
  const { players, bots } = event.match(id, PUBLIC);
  expect(bots.map(({ version }) => version)).toEqual(players.map((name) => (name === "ada" ? 2 : 1)));
  const { versions, opponents } = await ada.results({ play: "unrated" });
  expect([tableOf(versions), versions[0].gain]).toMatchObject([
    { 1: "1-0-0", 2: "1-0-0" },
    { over: 1, by: 0.5 },
  ]);
  expect(opponents).toContainEqual(expect.objectContaining({ kind: "own", won: 1 }));
  expect(await ada.ids({ version: "2" })).toEqual([id]);

  const margins = [versions[0].gain.margin];
  for (const seed of ["1", "1", "2"]) {
    await challenge({ opponent: "ada", version: 1, seed });
    margins.push((await ada.results()).versions[0].gain.margin);
  }
  expect(margins).toEqual([1, 2, 2, 3].map((boards) => expect.closeTo(0.98 / Math.sqrt(boards))));
});

test("results follow rulings, renames and removals", async () => {
  const { event, ada, play } = await classOf("bo");
  const { commands } = event;
  const id = await play(["bo", "ada"]);
  const opponent = keyOf((await ada.results()).opponents, "bo");
  const now = async () => scoreOf((await ada.results({ opponent })).total);
  commands.overturnMatch(id, { winner: "ada", reason: REASON });
  await event.queries.rulingPreview(id, { kind: "void" });
  expect(await now()).toBe("1-0-0");
  commands.voidMatch(id, REASON);
  expect([await now(), await ada.ids()]).toEqual(["0-0-0", []]);
  commands.undoRuling(id, REASON);
  commands.undoRuling(id, REASON);
  commands.renameEntrant("bo", "Bo B.");
  expect([await now(), tableOf((await ada.results()).opponents)]).toEqual(["0-0-1", { "Bo B.": "0-0-1" }]);

  commands.removeEntrant("Bo B.");
  await event.connect("Bo B.");
  await play(["ada", "Bo B."]);
  expect((await ada.results()).opponents).toMatchObject([
    { name: "Bo B.", kind: "removed", lost: 1 },
    { name: "Bo B.", kind: "entrant", won: 1 },
  ]);
});

test("a result that the projector has yet to show changes nothing", async () => {
  const { event, ada, play } = await classOf("bo");
  const before = await ada.results();
  event.queries.screen(SCREEN);
  const id = await play(["bo", "ada"], { audience: "screen" });
  expect([await ada.results(), await ada.ids()]).toEqual([before, []]);
  event.commands.revealMatch(id);
  expect(await ada.ids({ outcome: "lost" })).toEqual([id]);
});

test("a map is not named while its match is sealed, or if the match was never played", async () => {
  const { event, ada, play } = await classOf("bo");
  const terms = { seed: "shared", map: { name: "small" } };
  event.commands.orderMatch({ game: "maze", players: ["greedy"], ...terms });
  await play(["ada", "bo"], terms);
  expect(tableOf((await ada.results()).maps)).toEqual({ undisclosed: "1-0-0" });
  expect(await ada.ids({ map: "map:small" })).toEqual([]);
  await event.playStage();
  event.bots.bo.leave();
  event.commands.changeSettings({ noShowMs: 0 });
  event.startTournament({ format: "single-elimination", maps: ["small"] });
  await event.time.pass(1000);
  expect(tableOf((await ada.results()).maps)).toEqual({ small: "1-0-0", undisclosed: "1-0-0" });
});

test("a long history of the release's is counted whole, paged without a gap, and drawn with few points", async () => {
  const data = scratch();
  fillWithLadder(data, 1200, QUIET, { bots: 2 });
  const event = startEvent({ data });
  event.commands.voidMatch("match-1", REASON);
  await event.time.pass();
  const own = await entrantIn(event, "bot 0");
  const lost = [...duels(1200, { bots: 2 })].slice(1).filter(({ seats, ranks }) => ranks[seats.indexOf(0)] === 2);
  const [{ total, rating }] = await Promise.all([own.results(), own.results()]);
  expect(scoreOf(total)).toBe(`${1199 - lost.length}-0-${lost.length}`);
  expect(rating.points.length).toBeLessThanOrEqual(MOST_POINTS);
  expect([rating.points[0].played, rating.points.at(-1).played]).toEqual([1, 1199]);
  const ids = [];
  for (let page; page?.length !== 0; ids.push(...page)) page = await own.ids({ outcome: "lost", before: ids.at(-1) });
  expect(ids).toEqual(lost.map(({ id }) => id).reverse());
});

test("a chart has the latest marks, and for one version is drawn around that version", () => {
  const stints = Array.from({ length: 500 }, (_, at) => {
    return { seat: { version: `${at + 1}`, bot: { version: at + 1 } }, first: 40 * at + 1, last: 40 * at + 40 };
  });
  const { places, marks } = outlineOf(stints);
  expect(places.length).toBeLessThanOrEqual(MOST_POINTS);
  expect([marks.length, marks.at(-1).bot.version]).toEqual([MOST_MARKS, 500]);
  const one = outlineOf(stints, "7");
  expect([Math.min(...one.places), Math.max(...one.places), one.places.length]).toEqual([221, 280, 60]);
});
