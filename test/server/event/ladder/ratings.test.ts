import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { CHECKPOINT_MATCHES } from "../../../../server/event/ladder/ratings.ts";
import { Store } from "../../../../server/store/store.ts";
import { scratch } from "../../../support/cli.ts";
import { QUIET } from "../../../support/data.ts";
import { startEvent } from "../../../support/event.ts";
import { fillWithLadder } from "../../../support/history.ts";
import { entrantIn, playRated } from "../../../support/results.ts";

const REASON = "A test.";
const RATINGS = "SELECT game, entrant, mu, sigma, played FROM ratings ORDER BY game, entrant";
const [ADA, BO] = ["bot 0", "bot 1"];

const rowOf = ({ queries }, name = ADA) => queries.ladder("maze").find((row) => row.name === name);
const ratingsIn = ({ queries }) => queries.ladder("maze").map(({ settled, ...row }) => row);

/** Two bots that were connected for a long ladder, which an older format stored. The next checkpoint is near. */
async function oldHands() {
  const data = scratch();
  fillWithLadder(data, 2 * CHECKPOINT_MATCHES - 2, QUIET, { bots: 2 });
  const event = startEvent({ data });
  event.commands.voidMatch("match-1", REASON);
  await event.connect(ADA, BO);
  return { event, ada: await entrantIn(event, ADA) };
}

async function isRaisedByNext(event) {
  const before = rowOf(event).sigma;
  await playRated(event);
  return rowOf(event).sigma > before;
}

test("sigma is raised at the next rated match after other files or another kind of bot, and only then", async () => {
  const { event, ada } = await oldHands();
  const before = ratingsIn(event);
  await ada.submit("one");
  expect(ratingsIn(event)).toEqual(before);
  expect([await isRaisedByNext(event), await isRaisedByNext(event)]).toEqual([true, false]);
  expect(rowOf(event, BO).sigma).toBeLessThan(3);

  await ada.submit("one");
  expect(await isRaisedByNext(event)).toBe(false);
  await ada.submit("never plays");
  await ada.submit("one");
  expect(await isRaisedByNext(event)).toBe(false);
  await ada.submit("two");
  expect([await isRaisedByNext(event), await isRaisedByNext(event)]).toEqual([true, false]);
  await event.connect(ADA);
  expect([await isRaisedByNext(event), await isRaisedByNext(event)]).toEqual([true, false]);
});

test("a hand-in during a match does not take its loss away from the version that played", async () => {
  const { event, ada } = await oldHands();
  await ada.submit("one");
  await playRated(event, ADA);
  const { mu } = rowOf(event);
  event.commands.changeSettings({ ladder: true });
  await event.time.pass(60_000);
  await ada.submit("two");
  await event.playStage(BO);
  expect(rowOf(event).mu).toBeLessThan(mu);
  expect((await ada.results()).versions.slice(1)).toMatchObject([{ key: "1", won: 1, lost: 1 }]);
});

test("a leader who hands in just before a tournament keeps its seed", async () => {
  const { event, ada } = await oldHands();
  while (rowOf(event).rank > 1) await playRated(event, ADA);
  const { skill } = rowOf(event);
  await ada.submit("one");
  await playRated(event, ADA);
  const row = rowOf(event);
  expect([row.skill, row.mu - 3 * row.sigma < rowOf(event, BO).skill]).toEqual([skill, true]);
  const id = event.startTournament({ format: "single-elimination", seeding: "ladder" });
  expect(event.queries.tournament(id).stages[0].contests[0].slots[0].entrant).toBe(ADA);
});

test("rating again gives the same ratings and chart, from the start or from a checkpoint, and after a restart", async () => {
  const first = await oldHands();
  const ids = [];
  for (const word of ["one", "one", "two", "three", "three"]) {
    await first.ada.submit(word);
    ids.push(await playRated(first.event, word === "two" ? BO : ADA));
  }
  const [ratings, { rating }] = [ratingsIn(first.event), await first.ada.results()];
  const event = first.event.restart();
  const ada = await entrantIn(event, ADA);
  for (const id of [ids.at(-1), ids[0], "match-2"]) {
    event.commands.voidMatch(id, REASON);
    await event.time.pass();
    expect(ratingsIn(event)).not.toEqual(ratings);
    const { skill, played } = rowOf(event);
    expect((await ada.results()).rating.points.at(-1)).toMatchObject({ played, skill: expect.closeTo(skill) });
    event.commands.undoRuling(id, REASON);
    await event.time.pass();
    expect([ratingsIn(event), (await ada.results()).rating]).toEqual([ratings, rating]);
  }
});

test("if a new version's first match is voided, its second has the raise", async () => {
  const { event, ada } = await oldHands();
  await ada.submit("one");
  const [id] = [await playRated(event), await playRated(event)];
  event.commands.voidMatch(id, REASON);
  await event.time.pass();
  expect(rowOf(event).sigma).toBeGreaterThan(5);
});

test("a change of bot among an older format's matches raises nothing", async () => {
  const { event, ada } = await oldHands();
  await ada.submit("one");
  event.store.matches.update(await playRated(event), { codes: undefined });
  event.commands.voidMatch("match-2", REASON);
  await event.time.pass();
  expect(rowOf(event).sigma).toBeLessThan(3);
});

test.for(["1", "1-rulings", "3", "6"])("the database %s keeps its ratings, and gets their charts", async (name) => {
  const files = unzipSync(readFileSync(new URL(`../../../fixtures/databases/${name}.zip`, import.meta.url)));
  const data = scratch(files);
  const stored = new Store(scratch(files)).db.all(RATINGS);
  const event = startEvent({ data });
  await event.time.pass();
  expect(event.store.ratings.stale()).toEqual([]);
  expect(event.store.db.all(RATINGS)).toEqual(stored);
  expect(stored.length).toBeGreaterThan(0);
  for (const { name, skill, played } of event.queries.ladder("maze")) {
    event.tokens[name] = event.commands.reissueToken(name).token;
    const { total, rating } = await (await entrantIn(event, name)).results({ play: "rated" });
    expect(total.won + total.drawn + total.lost).toBe(played);
    expect(rating.points.at(-1)).toMatchObject({ played, skill: expect.closeTo(skill) });
  }
});
