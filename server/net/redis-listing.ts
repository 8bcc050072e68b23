import { matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import type { RoomOptions } from "./transport.ts";

// Colyseus awaits Redis whenever a room opens or a client comes or goes. No match may depend on that, so these
// send the same commands and do not wait for them.

const RELIST_MS = 1000;

const ignore = () => {};

async function unawaited<Result>(command: Promise<unknown>, result: Result): Promise<Result> {
  command.catch(ignore);
  return result;
}

class Presence extends RedisPresence {
  constructor(redis: Redis) {
    super(redis);
    // It would warn twice a second while Redis is away.
    for (const client of [this.pub, this.sub]) client.removeAllListeners("error").on("error", ignore);
  }

  override subscribe(...args: Parameters<RedisPresence["subscribe"]>) {
    return unawaited(super.subscribe(...args), this);
  }

  override unsubscribe(...args: Parameters<RedisPresence["unsubscribe"]>) {
    return unawaited(super.unsubscribe(...args), this);
  }

  override publish(...args: Parameters<RedisPresence["publish"]>) {
    return unawaited(super.publish(...args), undefined);
  }

  override hset(...args: Parameters<RedisPresence["hset"]>) {
    return unawaited(super.hset(...args), true);
  }
}

class Driver extends RedisDriver {
  override persist(...args: Parameters<RedisDriver["persist"]>) {
    return unawaited(super.persist(...args), true);
  }

  override update(...args: Parameters<RedisDriver["update"]>) {
    return unawaited(super.update(...args), true);
  }

  override remove(roomId: string) {
    return unawaited(super.remove(roomId), true);
  }
}

/** The options of `openRooms` by which this process and its rooms are listed in Redis. */
export function listedIn(redis: Redis): RoomOptions {
  // Its own check holds up a start by two seconds for any process that has died.
  matchMaker.setHealthChecksEnabled(false);
  setInterval(relist, RELIST_MS);
  return { presence: new Presence(redis), driver: new Driver(redis), logger: { ...console, debug: ignore } };
}

/**
 * Lists this process's rooms again, and strikes those of processes that have died. Redis may have come back empty, and
 * then whoever reconnects first takes the others for dead.
 */
function relist(): void {
  matchMaker.stats.persist(true);
  matchMaker.restoreMissingRoomCaches().catch(ignore);
  matchMaker.healthCheckAllProcesses().catch(ignore);
}
