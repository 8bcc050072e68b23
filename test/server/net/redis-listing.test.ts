import { once } from "node:events";
import { createServer } from "node:net";
import { matchMaker } from "@colyseus/core";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { listedIn } from "../../../server/net/redis-listing.ts";
import { join, PlainRoom, SOON, startRoom } from "./rooms.ts";

/** `listedIn` for a Redis that never answers. Its timer is on a fake clock. */
async function listInSilence() {
  const server = createServer((socket) => socket.on("error", () => {}).resume());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const redis = new Redis(server.address().port, "127.0.0.1");
  vi.useFakeTimers({ toFake: ["setInterval"] });
  const options = listedIn(redis);
  onTestFinished(() => {
    vi.useRealTimers();
    matchMaker.setHealthChecksEnabled(true);
    for (const client of [redis, options.presence.sub]) client.disconnect();
    server.close();
  });
  return options;
}

describe("what net/redis-listing.ts needs of Colyseus", SOON, () => {
  test("to start, and for a room and a client to come and go, it awaits only the overridden commands", async () => {
    const { room: first, url } = await startRoom();
    await first.disconnect();
    const [local, counts] = [[matchMaker.presence, matchMaker.driver], { ...matchMaker.stats.local }];
    onTestFinished(async () => {
      await matchMaker.setup(...local);
      Object.assign(matchMaker.stats.local, counts);
    });
    const { presence, driver } = await listInSilence();
    vi.useRealTimers();
    await matchMaker.setup(presence, driver);
    await matchMaker.accept();
    const room = await PlainRoom.create("plain", PlainRoom);
    await join({ room, url });
    await room.disconnect();
    expect(matchMaker.getLocalRoomById(room.roomId)).toBeUndefined();
  });

  test("the presence warns only through the error listeners of its pub and sub", async () => {
    const warned = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { presence } = await listInSilence();
    const clients = Object.values(presence).filter((value) => value instanceof Redis);
    for (const client of clients) client.emit("error", new Error("away"));
    expect([clients.length, warned.mock.calls.length]).toEqual([2, 0]);
  });

  test("stats.persist, restoreMissingRoomCaches and healthCheckAllProcesses mend a listing", async () => {
    const { room } = await startRoom();
    await listInSilence();
    const { presence, driver, processId, stats } = matchMaker;
    await driver.remove(room.roomId);
    await stats.excludeProcess(processId);
    const lookedForOthers = vi.spyOn(presence, "channels");
    vi.advanceTimersByTime(1000);
    await new Promise(setImmediate);
    expect(await driver.has(room.roomId)).toBe(true);
    expect(await stats.fetchAll()).toMatchObject([{ processId }]);
    expect(lookedForOthers).toHaveBeenCalled();
  });
});
