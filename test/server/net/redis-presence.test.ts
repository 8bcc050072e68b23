import { once } from "node:events";
import { matchMaker } from "@colyseus/core";
import { expect, onTestFinished } from "vitest";
import { openRedis } from "../../../server/net/redis.ts";
import { directingOn, WatchedPresence } from "../../../server/net/redis-presence.ts";
import { countClients } from "../../../server/net/room.ts";
import { redisTest, startRedis } from "../../support/cluster.ts";
import { join, PlainRoom, SOON, startRoom } from "./rooms.ts";

redisTest(
  "a second setup swaps the presence, keeps the clients' count, and frees a room that waits",
  SOON,
  async () => {
    const place = await startRoom();
    await join(place);
    const [local, clients] = [[matchMaker.presence, matchMaker.driver], countClients()];
    const redis = await startRedis();
    const presence = new WatchedPresence(await openRedis(redis.url));
    const { driver } = directingOn(presence);
    async function setUp(...parts) {
      const counts = { ...matchMaker.stats.local };
      await matchMaker.setup(...parts);
      Object.assign(matchMaker.stats.local, counts);
      await matchMaker.accept(true);
    }
    await setUp(presence, driver);
    onTestFinished(async () => {
      // A connection that is ended would reject what waits on it.
      for (const connection of [presence.pub, presence.sub]) clearTimeout(connection.reconnectTimeout);
      matchMaker.setHealthChecksEnabled(true);
      await setUp(...local);
    });

    const away = once(presence.events, "away");
    const killed = redis.kill();
    const made = PlainRoom.create("plain", PlainRoom);
    await Promise.all([away, killed]);
    const room = await made;
    expect([matchMaker.presence === presence, countClients()]).toEqual([false, clients]);
    await join({ ...place, room });
    await room.disconnect();
  },
);
