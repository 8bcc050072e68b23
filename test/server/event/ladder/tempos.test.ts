import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { SETTLED_AT_ONCE } from "../../../../server/event/ladder/auto-matcher.ts";
import { findBot, freeze } from "../../../../server/match/bot-source.ts";
import { fingerprintOf } from "../../../../server/match/fingerprint.ts";
import { FULL_ALLOWANCE, SHORT_ALLOWANCE } from "../../../../shared/rating/tempo.ts";
import { MB } from "../../../../shared/sizes.ts";
import { scratch } from "../../../support/cli.ts";
import { startEvent } from "../../../support/event.ts";
import { codeFrom } from "../../../support/sandbox.ts";

const MINUTE_MS = 60_000;

/** The clock moves in whole steps, so that hours take no time. */
const ladderEvent = (settings) => startEvent({ settings: { ladder: true, map: "small", ...settings }, stepMs: 10_000 });

/** Ends each match as it starts, until a rest of half a minute. Gives the players of each. */
async function playWhileQuick(event) {
  const played = [];
  for (let idle = 0, seen = event.hosted.length - event.playing().length; idle < 3; idle++) {
    for (const match of event.hosted.slice(seen)) {
      [idle, seen] = [-1, seen + 1];
      played.push(match.players);
      // Seats are drawn at random, and who wins decides who meets next.
      await match.end(...match.players.toSorted());
    }
    await event.time.pass(10_000);
  }
  return played;
}

/** In whole minutes, from the end of the last `playWhileQuick` or of the match before. */
async function restsOf(event, count) {
  const rests = [];
  for (let since = event.time.now() - 30_000; rests.length < count; since = event.time.now()) {
    const seen = event.hosted.length;
    while (event.hosted.length === seen) await event.time.pass(10_000);
    rests.push(Math.round((event.time.now() - since) / MINUTE_MS));
    await event.hosted.at(-1).end("ada");
  }
  return rests;
}

async function settledPair(settings) {
  const event = ladderEvent(settings);
  event.nonces = { ada: "ada's first run" };
  await event.connect("ada", "bo");
  expect(await playWhileQuick(event)).toHaveLength(FULL_ALLOWANCE.matches);
  return event;
}

test("bots that stay the same rest ever longer, get no practice meanwhile, and are marked on the ladder", async () => {
  const event = await settledPair({ practice: true });
  expect(await restsOf(event, 6)).toEqual([1, 2, 4, 8, 10, 10]);
  expect(event.matches({ purpose: "practice" })).toEqual([]);
  expect(event.queries.ladder("maze")).toMatchObject([{ settled: true }, { settled: true }]);
});

test("large matches settle a bot sooner, and make its longest rest longer", async () => {
  const event = ladderEvent();
  vi.spyOn(event.store.matches, "bytesOf").mockReturnValue(MB / 8);
  await event.connect("ada", "bo");
  expect(await playWhileQuick(event)).toHaveLength(64);
  expect((await restsOf(event, 9)).slice(-3)).toEqual([64, 128, 180]);
});

test("a newcomer and a new hand-in play at once, against those who rest", async () => {
  const event = await settledPair();
  // The others may meet meanwhile, when a rest of theirs ends.
  const quickMatchesOf = async (name) => (await playWhileQuick(event)).filter((players) => players.includes(name));
  await restsOf(event, 5);
  await event.connect("cy");
  expect(await quickMatchesOf("cy")).toHaveLength(FULL_ALLOWANCE.matches);

  const { entrant } = await event.queries.identify(event.tokens.bo, "here");
  await event.commands.submit(entrant, "maze", codeFrom('export default { act: () => "UP" };'));
  expect(event.queries.ladder("maze").flatMap(({ name, settled }) => (settled ? [] : name))).toEqual(["bo"]);
  expect(await quickMatchesOf("bo")).toHaveLength(FULL_ALLOWANCE.matches);
});

test("a bot that comes back is quickened only if it may be another program, and a restart changes nothing", async () => {
  const first = await settledPair();
  await restsOf(first, 5);
  const event = Object.assign(first.restart({ stepMs: 10_000 }), { nonces: first.nonces });
  const afterReturnOf = async (...names) => {
    await event.connect(...names);
    return (await playWhileQuick(event)).length;
  };
  expect(await afterReturnOf("ada", "bo")).toBe(0);
  expect(await afterReturnOf("ada")).toBe(0);
  expect(await afterReturnOf("bo")).toBe(SHORT_ALLOWANCE.matches);
  event.nonces.ada = "ada's second run";
  expect(await afterReturnOf("ada")).toBe(SHORT_ALLOWANCE.matches);
  expect(await restsOf(event, 1)).toEqual([10]);
});

test("only a few matches of settled bots are in play at once, and a newcomer does not wait for them", async () => {
  const event = ladderEvent({ practice: true });
  vi.spyOn(event.store.matches, "bytesOf").mockReturnValue(8 * MB);
  await event.connect(...Array.from({ length: 12 }, (_, at) => `bot ${at}`));
  expect(await playWhileQuick(event)).toHaveLength(6);
  await event.time.pass(5 * MINUTE_MS);
  expect(event.playing()).toHaveLength(SETTLED_AT_ONCE);
  await event.connect("ada");
  await event.time.pass(20_000);
  expect(event.playing().slice(SETTLED_AT_ONCE)).toMatchObject([{ players: expect.arrayContaining(["ada"]) }]);
});

test("practice eases off too, and leaves the ladder's allowance whole", async () => {
  const event = ladderEvent({ ladder: false, practice: true });
  await event.connect("ada");
  expect(await playWhileQuick(event)).toHaveLength(SHORT_ALLOWANCE.matches);
  expect(await restsOf(event, 2)).toEqual([1, 2]);
  event.commands.changeSettings({ ladder: true, practice: false });
  await event.connect("bo");
  await playWhileQuick(event);
  expect(event.queries.ladder("maze")).toMatchObject([{ played: 100 }, { played: 100 }]);
});

test.for([
  ["a file", (folder) => join(folder, "bot.js")],
  ["a folder", (folder) => folder],
  ["a command", (folder) => `node "${join(folder, "bot.js")}"`],
])("the organiser's copy, as %s, keeps its fingerprint until its file changes", ([, botIn]) => {
  const folder = scratch({ "bot.js": "export default { act: () => null };" });
  const fingerprint = () => fingerprintOf(freeze(findBot(botIn(folder), [])));
  const before = fingerprint();
  expect(fingerprint()).toBe(before);
  writeFileSync(join(folder, "bot.js"), 'export default { act: () => "RIGHT" };');
  expect(fingerprint()).not.toBe(before);
});
