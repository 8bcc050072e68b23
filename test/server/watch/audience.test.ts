import { EventEmitter, once } from "node:events";
import { setImmediate as breathe } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { matchMaker } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { inSlices } from "../../../server/net/slices.ts";
import { queueWrites } from "../../../server/net/write-queue.ts";
import { Broadcast } from "../../../server/watch/broadcast.ts";
import { JoinQueue } from "../../../server/watch/join-queue.ts";
import { crowd, SpectatorRoom } from "../../../server/watch/spectator-room.ts";
import { Spectators } from "../../../server/watch/spectators.ts";
import { framesOfChunk } from "../../../shared/protocol/frame-delta.ts";
import { liveShapeOf } from "../../../shared/protocol/frame-live.ts";
import { plainOf } from "../../../shared/protocol/plain.ts";
import { MESSAGE, READY } from "../../../shared/protocol/room.ts";
import { stagedFeed, startAudience } from "../../support/audience.ts";
import { startProxy } from "../../support/proxy.ts";
import { recordMatch } from "../../support/replays.ts";
import { until } from "../../support/server.ts";

const maze = await recordMatch("maze", ["random", "random"], { options: { rounds: 230 } });

/** A maze that may be watched at 60 rounds a second, and one whose every scene is 200 KB of news. */
const brisk = { ...maze.game, clock: { ...maze.game.clock, tickMs: 16 } };
const ballastOf = (round) => `${round % 10}`.repeat(200_000);
const heavy = {
  ...brisk,
  sceneSchema: z.object({ ballast: z.string() }),
  scene: ({ round }) => ({ ballast: ballastOf(round) }),
};

const { feeds, url, close } = await startAudience({ games: { maze: brisk, heavy } });
afterAll(close);

function stage(name, replay = maze.replay) {
  feeds.set(name, stagedFeed(name, replay));
  return feeds.get(name);
}

async function ask(path, { method, token } = {}) {
  const response = await fetch(`${url}/api/matches/${path}`, {
    method,
    headers: token && { authorization: `Bearer ${token}` },
  });
  return { status: response.status, body: await response.json() };
}

async function spectate(match, { token, through = url } = {}) {
  const { header } = (await ask(`${match}/header`)).body;
  const { reservation } = (await ask(`${match}/watch`, { method: "POST", token })).body;
  const room = await new Client(through).consumeSeatReservation(reservation);
  room.reconnection.enabled = false;
  onTestFinished(() => room.connection.close());
  const news = new EventEmitter();
  const seen = { room, frames: [], state: undefined, ending: undefined, left: once(news, "left") };
  room.onStateChange((state) => {
    seen.state = plainOf(liveShapeOf(header.shape), state);
    if (seen.state.frame && seen.state.frame.round !== seen.frames.at(-1)?.round) seen.frames.push(seen.state.frame);
    news.emit("state");
  });
  room.onMessage("end", (ending) => Object.assign(seen, { ending }));
  room.onLeave(() => news.emit("left"));
  seen.when = async (holds) => {
    while (!seen.state || !holds(seen.state)) await once(news, "state");
  };
  seen.reach = (round) => seen.when(({ frame }) => frame?.round === round);
  await seen.when(() => true);
  return seen;
}

// The tests on a fake clock come first, while there is no room to be caught by it.
test("a match that rushed ahead is shown from its start at the game's usual pace, with heartbeats after", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  const broadcast = await Broadcast.open(stagedFeed("rush", maze.replay, 0).set({ rounds: 20 }), maze.game);
  const shown = [];
  const running = broadcast.run(({ frame }) => shown.push({ round: frame.round, at: performance.now() }));
  while (shown.length < 21) {
    await vi.advanceTimersToNextTimerAsync();
    await new Promise(setImmediate);
    await new Promise(setImmediate);
  }
  broadcast.stop();
  await running;
  expect(shown.slice(0, 21).map(({ round }) => round)).toEqual([
    ...maze.frames.slice(1, 21).map(({ round }) => round),
    20,
  ]);
  expect(shown[19].at - shown[0].at).toBe(19 * 150);
  expect(shown[20].at - shown[19].at).toBe(2000);
});

test("the join queue lets 32 in at a time", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const queue = new JoinQueue();
  const entered = [];
  const arrivals = Array.from({ length: 100 }, () => queue.enter().then((done) => entered.push(done)));
  const settled = async (index) => (await arrivals[index]) && new Promise(setImmediate);
  await settled(31);
  expect(entered).toHaveLength(32);
  entered[0]();
  entered[0]();
  await settled(32);
  expect(entered).toHaveLength(33);
  vi.advanceTimersByTime(1000);
  await settled(64);
  expect(entered).toHaveLength(65);
});

test("the join queue refuses whoever comes while 10,000 wait", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const queue = new JoinQueue();
  const arrivals = Array.from({ length: 32 + 10_000 }, () => queue.enter());
  await expect(queue.enter()).rejects.toThrow("Too many spectators");
  (await arrivals[0])();
  await arrivals[32];
  expect(await Promise.race([queue.enter(), breathe("waiting")])).toBe("waiting");
});

test("long work lets the event loop turn", async () => {
  let turned = false;
  const work = inSlices(
    (function* () {
      setTimeout(() => (turned = true));
      while (!turned) yield;
      return "done";
    })(),
  );
  expect(await work).toBe("done");
});

test("early and late spectators share one room, get every frame exactly, and hear the end", async () => {
  const feed = stage("shared").set({ rounds: 200 });
  const early = await spectate("shared");
  feed.set({ rounds: 210, pause: "The organiser paused play." });
  await early.reach(210);
  const late = await spectate("shared");
  expect(late.room.roomId).toBe(early.room.roomId);
  expect(late.state.pause).toBe("The organiser paused play.");
  feed.finish();
  await Promise.all([early.left, late.left]);
  expect(early.frames).toEqual(maze.frames.slice(200));
  expect(late.frames).toEqual(maze.frames.slice(210));
  expect(late.ending).toMatchObject({ status: "finished", frames: 231, result: maze.replay.result });
  await until(() => !matchMaker.getLocalRoomById(late.room.roomId));
  expect(feed.listeners.size).toBe(0);
  expect((await ask("shared/watch", { method: "POST" })).body).toEqual({ ended: late.ending });
});

test.each([
  ["royale", ["hunter", "camper", "random"], {}],
  ["zombies", ["direwolf", "random"], { map: { name: "skirmish" }, options: { rounds: 30 } }],
])("frames of %s arrive exactly, by socket and in chunks", async (game, bots, settings) => {
  const { replay, frames } = await recordMatch(game, bots, settings);
  const last = frames.length - 2;
  const feed = stage(game, replay).set({ rounds: last - 20 });
  const spectator = await spectate(game);
  feed.set({ rounds: last });
  await spectator.reach(last);
  expect(spectator.frames).toEqual(frames.slice(last - 20, last + 1));
  const { header } = (await ask(`${game}/header`)).body;
  expect(framesOfChunk(header.shape, (await ask(`${game}/frames`)).body)).toEqual(
    frames.slice(0, Math.min(200, last + 1)),
  );
});

test("a crowd that joins while frames go out all end up right", async () => {
  const feed = stage("crowd").set({ rounds: 100 });
  await spectate("crowd");
  feed.set({ rounds: 130 });
  const joiners = await Promise.all(Array.from({ length: 40 }, () => spectate("crowd")));
  await Promise.all(joiners.map(({ reach }) => reach(130)));
  for (const { frames } of joiners) expect(frames.at(-1)).toEqual(maze.frames[130]);
});

test("the join queue is told of an arrival, so that the next in it need not wait", async () => {
  const joined = vi.fn();
  const reservation = await SpectatorRoom.reserve(stage("told"), brisk, joined);
  expect(joined).not.toHaveBeenCalled();
  (await new Client(url).consumeSeatReservation(reservation)).leave();
  expect(joined).toHaveBeenCalledOnce();
});

test("each audience gets only what its feed lets out, and never the seed", async () => {
  const secret = await recordMatch("maze", ["random"], { seed: "a-secret-seed", options: { rounds: 230 } });
  const open = stage("secret", secret.replay).set({ status: "queued" });
  feeds.set("secret boss", stagedFeed("secret", secret.replay).set({ rounds: 220 }));
  const [stranger, boss] = [await spectate("secret"), await spectate("secret", { token: "boss" })];
  expect([stranger.state.frame, boss.state.frame.round]).toEqual([null, 220]);
  expect((await ask("secret/frames?from=200", { token: "boss" })).body).toHaveLength(21);
  expect((await ask("secret/frames?from=0")).status).toBe(404);

  open.set({ status: "running", rounds: 5 });
  await stranger.reach(5);
  const [header, chunk] = [await ask("secret/header"), await ask("secret/frames?from=0")];
  expect(chunk.body).toHaveLength(6);
  expect(await ask("secret/frames?from=200")).toEqual({
    status: 404,
    body: { error: "Round 200 cannot be shown yet." },
  });
  expect(JSON.stringify([header, chunk, stranger.frames])).not.toContain("a-secret-seed");
});

test("whatever a spectator says changes nothing for the others", async () => {
  const feed = stage("heckled");
  const [heckler, other] = [await spectate("heckled"), await spectate("heckled")];
  for (const type of [MESSAGE, READY, "end"]) {
    heckler.room.send(type, { id: 1, action: "UP" });
    heckler.room.sendBytes(type, Buffer.from('{"id":1,"action":"UP"}'));
  }
  await heckler.room.leave();
  feed.set({ rounds: 2 });
  await other.reach(2);
  expect([other.frames, other.ending]).toEqual([maze.frames.slice(0, 3), undefined]);
});

/** As if so many more were watching in other rooms. */
function addToCrowd(count) {
  crowd.size += count;
  onTestFinished(() => {
    crowd.size -= count;
  });
}

test("spectators past the limit are told so, however many they are, and the staff still come in", async () => {
  stage("full");
  addToCrowd(10_000);
  const refusals = await Promise.all(Array.from({ length: 40 }, () => ask("full/watch", { method: "POST" })));
  for (const refusal of refusals) {
    expect(refusal).toEqual({ status: 429, body: { error: "The server has its limit of 10000 spectators." } });
  }
  expect((await spectate("full", { token: "boss" })).state.frame.round).toBe(0);
});

test("a refused seat frees its place in the join queue, in which the staff never wait", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const feed = stage("queue");
  const refusing = new Spectators(
    () => brisk,
    () => Promise.reject(new Error("full")),
  );
  for (let tries = 0; tries < 40; tries++) await expect(refusing.admit(feed, () => false)).rejects.toThrow("full");

  const spectators = new Spectators(
    () => brisk,
    async () => "seat",
  );
  await Promise.all(Array.from({ length: 32 }, () => spectators.admit(feed, () => false)));
  expect(await spectators.admit(feed, () => false, true)).toEqual({ reservation: "seat", unbatched: true });
});

test("a room says how far apart its batches are, as the crowd of all rooms grows and shrinks", async () => {
  const feed = stage("batches");
  const spectator = await spectate("batches");
  const told = [];
  for (const [round, change] of [0, 9600, -8000, -1600].entries()) {
    addToCrowd(change);
    feed.set({ rounds: round + 1 });
    await spectator.reach(round + 1);
    told.push(spectator.state.batchMs);
  }
  expect(told).toEqual([0, 600, 100, 0]);
});

test("behind a crowd's writes, all get every round and then the end", async () => {
  const feed = stage("behind").set({ rounds: 220 });
  const [early, boss] = [await spectate("behind"), await spectate("behind", { token: "boss" })];
  const before = crowd.size;
  queueWrites(Array(16_000).fill(() => {}));
  feed.set({ rounds: 225 });
  await boss.reach(225);
  const late = await spectate("behind");
  expect(crowd.size).toBe(before + 1);
  feed.finish();
  await Promise.all([early.left, late.left, boss.left]);
  expect([early.frames, boss.frames]).toEqual([maze.frames.slice(220), maze.frames.slice(220)]);
  expect(late.frames).toEqual(maze.frames.slice(225));
  for (const { ending } of [early, late, boss]) expect(ending.status).toBe("finished");
  expect(crowd.size).toBe(before - 1);
});

test("a chunk grows with the match", async () => {
  const feed = stage("chunks").set({ rounds: 50 });
  const { shape } = (await ask("chunks/header")).body.header;
  const chunk = async (from) => framesOfChunk(shape, (await ask(`chunks/frames?from=${from}`)).body);
  expect(await chunk(0)).toEqual(maze.frames.slice(0, 51));
  feed.finish();
  expect((await Promise.all([chunk(200), chunk(0)])).reverse().flat()).toEqual(maze.frames);
  expect((await ask("chunks/frames?from=7")).status).toBe(400);
  expect((await ask("nothing/frames")).status).toBe(404);
});

test("only a chunk that can no longer grow may be kept, and never the staff's", async () => {
  const feed = stage("kept").set({ rounds: 198 });
  async function isKept(from, token = "") {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/api/matches/kept/frames?from=${from}`, { headers });
    return response.headers.get("cache-control") === "public, max-age=600, immutable";
  }
  expect(await isKept(0)).toBe(false);
  feed.set({ rounds: 205 });
  expect([await isKept(0), await isKept(200), await isKept(0, "boss")]).toEqual([true, false, false]);
  feed.finish();
  expect(await isKept(200)).toBe(true);
});

test("finished matches are played through three at a time, and neither a live one nor the staff wait", async () => {
  const spectators = new Spectators(() => maze.game);
  const gate = new EventEmitter();
  const opened = once(gate, "open");
  const reading = new Set();
  const held = ["a", "b", "c", "d", "e"].map((name) => {
    const feed = stagedFeed(name, maze.replay).finish();
    return { ...feed, entries: (from, to) => reading.add(name) && opened.then(() => feed.entries(from, to)) };
  });
  const framesOf = async (feed, from, isStaff) => {
    const { bytes } = await spectators.chunk(feed, from, isStaff);
    return framesOfChunk((await spectators.header(feed)).header.shape, JSON.parse(gunzipSync(bytes)));
  };
  const waiting = Promise.all(held.map((feed) => framesOf(feed, 200)));
  expect(await framesOf(stagedFeed("live", maze.replay).set({ rounds: 199 }), 0)).toEqual(maze.frames.slice(0, 200));
  expect(await framesOf(stagedFeed("reel", maze.replay).finish(), 200, true)).toEqual(maze.frames.slice(200));
  expect([...reading]).toEqual(["a", "b", "c"]);
  gate.emit("open");
  expect(await waiting).toEqual(held.map(() => maze.frames.slice(200)));
});

test("a feed that failed once is read afresh for the next viewer", async () => {
  const spectators = new Spectators(() => maze.game);
  const feed = stagedFeed("flaky", maze.replay).finish();
  vi.spyOn(feed, "entries").mockRejectedValueOnce(new Error("away"));
  await expect(spectators.chunk(feed, 0)).rejects.toThrow("away");
  expect(JSON.parse(gunzipSync((await spectators.chunk(feed, 0)).bytes))).toHaveLength(200);
});

test("chunks are kept by their bytes: all of a few matches, and only the latest of many", async () => {
  const feeds = Array.from({ length: 30 }, (_, nth) => stagedFeed(`old ${nth}`, maze.replay).finish());
  const spectators = new Spectators(() => maze.game, undefined, 400_000);
  for (const feed of feeds) await spectators.chunk(feed, 200);
  const isPlayedAgain = async (feed) => {
    const entries = vi.spyOn(feed, "entries");
    await spectators.chunk(feed, 200);
    return entries.mock.calls.length > 0;
  };
  expect([await isPlayedAgain(feeds[29]), await isPlayedAgain(feeds[28]), await isPlayedAgain(feeds[0])]).toEqual([
    false,
    false,
    true,
  ]);
});

test("a slow reader is dropped having read only true frames, holds nobody up, and can come back", async () => {
  const feed = stage("heavy", { ...maze.replay, spec: { ...maze.replay.spec, game: "heavy" } });
  const proxy = await startProxy({ url });
  const [slow, quick] = [await spectate("heavy", { through: proxy.url }), await spectate("heavy")];
  const room = matchMaker.getLocalRoomById(slow.room.roomId);
  proxy.setHolding(true);
  let rounds = 0;
  while (room.clients.length === 2) {
    feed.set({ rounds: ++rounds });
    await quick.reach(rounds);
  }
  proxy.setHolding(false);
  await slow.left;
  expect(slow.frames.length).toBeLessThan(rounds);
  expect(slow.frames.filter(({ round, scene }) => scene.ballast !== ballastOf(round))).toEqual([]);
  expect((await spectate("heavy")).state.frame.round).toBe(rounds);
});
