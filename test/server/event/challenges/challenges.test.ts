import { expect, test } from "vitest";
import { RIVAL_QUOTA } from "../../../../server/event/challenges/quota.ts";
import { Catalog } from "../../../../server/games/catalog.ts";
import { NOTES_KEPT } from "../../../../server/store/matches.ts";
import { CHALLENGE_QUOTA } from "../../../../shared/event/challenges.ts";
import { eventWith } from "../../../support/challenges.ts";
import { PUBLIC } from "../../../support/event.ts";

const MINUTE_MS = 60_000;
const [maze] = (await Catalog.load([], "maze")).versions;
const mazeFor = (seats) => new Catalog([{ ...maze, game: { ...maze.game, seats } }]);
const specOf = (event, id) => event.store.matches.specOf(event.store.matches.get(id));

test("a challenge is unrated practice at full speed, between the bots as they were", async () => {
  const event = await eventWith({ handIns: ["ada", "bo"] });
  const id = event.commands.challenge(event.entrant("ada"), "maze", { opponent: "BO" });
  event.handIn("bo");
  event.commands.renameEntrant("bo", "Bo B.");
  expect(event.match(id)).toMatchObject({
    ...{ status: "running", purpose: "practice", challenge: { seat: 0 }, pace: { tickMs: 0 } },
    players: ["ada", "Bo B."],
    bots: [{ version: 1 }, { version: 1 }],
  });
  await event.end(id, "ada");
  expect([event.status(id), event.store.ratings.list("maze")]).toEqual(["finished", []]);
});

test("an earlier version plays under a name of its own, even against a connected bot", async () => {
  const event = await eventWith({ handIns: ["ada"] });
  await event.connect("ada");
  const id = await event.challenge("ada", "ada", { version: 1 });
  expect(event.match(id)).toMatchObject({ players: ["ada", "ada (v1)"], bots: [{ kind: "remote" }, { version: 1 }] });
  expect([event.playing()[0].seats.map(({ kind }) => kind), event.bots.ada.seatedAt]).toEqual([
    ["remote", "sandbox"],
    [id],
  ]);
});

test("a game that needs more seats is filled with its weakest house bot, and one with one seat has no challenges", async () => {
  const event = await eventWith({ handIns: ["ada", "bo"], catalog: mazeFor({ min: 4, max: 6, usual: 5 }) });
  expect(event.match(await event.challenge("ada", "bo")).players).toEqual(["ada", "bo", "random", "random 2"]);
  const alone = await eventWith({ handIns: ["ada"], catalog: mazeFor({ min: 1, max: 1, usual: 1 }) });
  await expect(alone.challenge("ada", "greedy")).rejects.toThrow("maze is played alone");
  expect(alone.standing("ada").bosses).toEqual([]);
});

test("a game with secrets is shown behind play", async () => {
  const event = await eventWith({ handIns: ["ada"], settings: { game: "royale" } });
  expect(event.match(await event.challenge("ada", "hunter"))).toMatchObject({ audience: "delayed" });
});

test("what cannot be played is refused with a sentence, and costs nothing", async () => {
  const event = await eventWith({ handIns: ["ada", "bo"], connected: ["gone"] });
  await event.commands.join("new", undefined, "here");
  event.bots.gone.leave();
  event.startTournament({
    format: "swiss",
    entrants: ["ada", "bo"],
    maps: [{ name: "final", text: "#####\n#S*S#\n#####" }],
    waitForGo: true,
  });
  for (const [name, opponent, choices, sentence] of [
    ["new", "ada", {}, "You have no bot for maze: submit or connect one."],
    ["ada", "new", {}, "new has no bot for maze."],
    ["gone", "ada", {}, "Your bot is not connected."],
    ["ada", "gone", {}, "The bot of gone is not connected."],
    ["ada", "nobody", {}, '"nobody" is no entrant, and no house bot (random, greedy, planner, searcher).'],
    ["ada", "ada", {}, 'give the "version"'],
    ["ada", "ada", { version: 2 }, "You have no version 2 for maze."],
    ["ada", "bo", { version: 1 }, 'A "version" is one of your own'],
    ["ada", "bo", { map: "final" }, '"final" is no public map of maze; those are small, large.'],
    ["ada", "bo", { map: "../maps/final.txt" }, "is no public map"],
    ["ada", "bo", { map: "constructor" }, "is no public map"],
  ]) {
    await expect(event.challenge(name, opponent, choices)).rejects.toThrow(sentence);
  }
  expect([event.matches(), event.standing("ada").quota.challenges]).toEqual([[], { left: CHALLENGE_QUOTA.challenges }]);
});

test("the event's own map is public, and is played unless another is chosen", async () => {
  const map = { name: "hall.txt", text: "#####\n#S*S#\n#####" };
  const event = await eventWith({ handIns: ["ada"], settings: { map } });
  expect(event.standing("ada").maps).toEqual(["hall.txt", "small", "large"]);
  const mapOf = async (chosen) => specOf(event, await event.challenge("ada", "greedy", { map: chosen })).map;
  expect([await mapOf(), await mapOf("hall.txt"), await mapOf("large")]).toEqual([map, map, { name: "large" }]);
});

test("a chosen seed repeats for its entrant, also after a restart, and is nobody else's seed", async () => {
  const event = await eventWith({ handIns: ["ada", "bo"] });
  const seedOf = async (at, name, seed) => specOf(at, await at.challenge(name, "greedy", { seed })).seed;
  const first = await seedOf(event, "ada", "7");
  const others = [await seedOf(event, "ada", "8"), await seedOf(event, "ada", first), await seedOf(event, "bo", "7")];
  const elsewhere = await seedOf(await eventWith({ handIns: ["ada"] }), "ada", "7");
  expect(new Set([first, ...others, elsewhere, "7"]).size).toBe(6);
  expect(await seedOf(event.restart(), "ada", "7")).toBe(first);
});

test("a chosen seed seals nothing, and opens nothing that is sealed", async () => {
  const event = await eventWith({ handIns: ["ada"] });
  const shownSeed = (id) => event.match(id, PUBLIC).result.seed;
  const order = (seed) => event.commands.orderMatch({ game: "maze", players: ["greedy", "random"], seed });
  const [ended, sealed, unfinished] = [order("7"), order("8"), order("8")];
  for (const id of [ended, sealed]) await event.end(id);
  event.commands.paceMatch(unfinished, { paused: true });
  await event.time.pass(MINUTE_MS);
  const first = await event.challenge("ada", "greedy", { seed: "7" });
  await event.end(first);
  await event.challenge("ada", "greedy", { seed: "7" });
  expect([shownSeed(ended), shownSeed(first), shownSeed(sealed)]).toEqual(["7", specOf(event, first).seed, null]);
});

test("the hourly quota lasts through a restart, and says when there is more", async () => {
  const first = await eventWith({ handIns: ["ada", "bo"] });
  await first.end(await first.challenge("ada", "greedy"));
  first.time.spend(10 * MINUTE_MS);
  for (let made = 1; made < CHALLENGE_QUOTA.challenges; made++) await first.end(await first.challenge("ada", "greedy"));
  const event = first.restart();
  await expect(event.challenge("ada", "bo")).rejects.toMatchObject({
    code: "too-many",
    message: "You have made your 30 challenges for this hour. Try again in 50 minutes.",
    retryAfterMs: 50 * MINUTE_MS,
  });
  await event.challenge("bo", "ada");
  await event.attempt("ada", "random");
  event.time.spend(50 * MINUTE_MS);
  expect(event.standing("ada").quota).toMatchObject({
    open: { left: 4 },
    challenges: { left: 1 },
    attempts: { left: 9 },
  });
});

test("one entrant has only so many open, and so has a rival", async () => {
  const event = await eventWith({ handIns: ["ada", "bo", "cy", "star"], settings: { paused: true } });
  for (let made = 0; made < CHALLENGE_QUOTA.open; made++) await event.challenge("ada", "star");
  await expect(event.challenge("ada", "bo")).rejects.toThrow("You have 5 challenges open");
  for (let made = CHALLENGE_QUOTA.open; made < RIVAL_QUOTA.open; made++) await event.challenge("bo", "star");
  await expect(event.challenge("cy", "star")).rejects.toThrow("star has 8 challenges to answer already.");
  expect(event.status(await event.challenge("star", "cy"))).toBe("queued");
});

test("turning challenges off ends those that wait, lasts through a restart, and can be undone", async () => {
  const first = await eventWith({ handIns: ["ada", "bo"] });
  const ids = [
    await first.challenge("ada", "bo"),
    await first.challenge("ada", "bo"),
    await first.challenge("ada", "greedy"),
  ];
  first.commands.acceptChallenges(first.entrant("bo"), false);
  expect(ids.map(first.status)).toEqual(["running", "void", "queued"]);
  expect(first.match(ids[1]).ruling).toBe("bo turned challenges off.");

  const event = first.restart();
  await expect(event.challenge("ada", "bo")).rejects.toThrow("bo has turned challenges off.");
  expect(event.queries.entrants().map(({ challenges }) => challenges)).toEqual([undefined, false]);
  expect(event.status(await event.challenge("bo", "ada"))).toBe("running");
  event.commands.acceptChallenges(event.entrant("bo"), true);
  expect(event.status(await event.challenge("ada", "bo"))).toBe("queued");
});

test("the organiser can turn them off for all, and the due date does not", async () => {
  const event = await eventWith({ handIns: ["ada"], settings: { dueAt: "2000-01-01T00:00:00Z" } });
  const ids = [await event.attempt("ada", "random"), await event.challenge("ada", "greedy")];
  event.commands.changeSettings({ challenges: false });
  expect(ids.map(event.status)).toEqual(["running", "void"]);
  await event.playOut("ada");
  expect(event.standing("ada").bosses[0].latest).toMatchObject({
    status: "ended",
    note: "The organiser turned challenges off.",
  });
  await expect(event.challenge("ada", "greedy")).rejects.toThrow("The organiser has turned challenges off.");
});

test("a rival's removal voids its challenges, and frees their places in the quota", async () => {
  const event = await eventWith({ handIns: ["ada", "bo"] });
  const ids = [
    await event.challenge("ada", "bo"),
    await event.challenge("ada", "bo"),
    await event.attempt("bo", "random"),
  ];
  event.commands.removeEntrant("bo");
  expect([ids.map(event.status), event.store.challenges.open()]).toEqual([["void", "void", "void"], []]);
});

test("challenges push out only the notes of older challenges", async () => {
  const event = await eventWith({ handIns: ["ada", "bo"], settings: { ladder: true } });
  await event.time.pass(1500);
  event.commands.changeSettings({ ladder: false });
  async function logAndEnd(id) {
    event.hosted
      .findLast((match) => match.id === id)
      .recorder.close([0, 1].map((seat) => ({ round: 0, seat, log: "x" })));
    await event.end(id);
    return id;
  }
  const ids = [await logAndEnd(event.playing()[0].id)];
  for (let made = 0; made <= NOTES_KEPT; made++) ids.push(await logAndEnd(await event.challenge("ada", "bo")));
  const kept = (id) => [...event.queries.notes({ role: "organiser" }, id, { from: 0, to: 1 })].length;
  expect(ids.slice(0, 3).map(kept)).toEqual([2, 0, 2]);
});

test("the help board knows a hand-in that has played only challenges, but judges it by no earlier version", async () => {
  const event = await eventWith({ handIns: ["ada"] });
  await event.challenge("ada", "ada", { version: 1 });
  const receipts = ["ok", "late"].map((status) => ({ status }));
  const entry = { round: 0, actions: ["UP", null], receipts, digest: "00000000" };
  await event.playing()[0].recorder.record({ entry, notes: [], faults: [null, { kind: "late", message: "Late." }] });
  expect(event.queries.helpBoard()).toMatchObject([{ name: "ada", state: "fine", lastFault: null }]);
});
