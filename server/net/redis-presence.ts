import { LocalDriver, LocalPresence, matchMaker, type Presence } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import { remakeRooms } from "./room.ts";
import type { RoomOptions } from "./transport.ts";

/** Colyseus' own presence, which also tells when Redis goes "away" and when it is "back". */
export class WatchedPresence extends RedisPresence {
  readonly redis: Redis;
  readonly events = new EventTarget();
  isThere = true;

  constructor(redis: Redis) {
    super(redis);
    this.redis = redis;
    const connections = [this.pub, this.sub];
    const become = (isThere: boolean) => {
      if (isThere === this.isThere) return;
      this.isThere = isThere;
      this.events.dispatchEvent(new Event(isThere ? "back" : "away"));
    };
    for (const connection of connections) {
      // It would warn twice a second while Redis is away.
      connection.removeAllListeners("error").on("error", () => {});
      connection.on("close", () => become(false));
      connection.on("ready", () => connections.every(({ status }) => status === "ready") && become(true));
    }
  }

  /** Subscribes until `signal` aborts. */
  listen<Message>(topic: string, hear: (message: Message) => void, signal: AbortSignal): Promise<unknown> {
    signal.addEventListener("abort", () => this.unsubscribe(topic, hear));
    return this.subscribe(topic, hear);
  }
}

function optionsFor(presence: WatchedPresence): RoomOptions {
  // Its own check holds up a start by two seconds for any process that has died.
  matchMaker.setHealthChecksEnabled(false);
  return { presence, logger: { ...console, debug: () => {} } };
}

/** The options of `openRooms` for a worker, whose rooms are listed in Redis and reached at `url`. */
export function workingOn(presence: WatchedPresence, url: string): RoomOptions {
  const publicAddress = url.replace(/^https?:\/\//, "");
  return { ...optionsFor(presence), driver: new RedisDriver(presence.redis), publicAddress };
}

/**
 * The options of `openRooms` for `serve`, which names the process for each room that it places. Its own rooms must not
 * wait for Redis, so they are listed in memory, and while Redis is away the matchmaker is that of a lone process.
 */
export function directingOn(presence: WatchedPresence): RoomOptions {
  const driver = new LocalDriver();
  const standOn = (next: Presence) => {
    const counts = { ...matchMaker.stats.local };
    matchMaker.setup(next, driver);
    Object.assign(matchMaker.stats.local, counts);
    matchMaker.accept(true);
    remakeRooms();
  };
  presence.events.addEventListener("away", () => standOn(new LocalPresence()));
  presence.events.addEventListener("back", () => standOn(presence));
  return { ...optionsFor(presence), driver, selectProcessIdToCreateRoom: async (_name, { processId }) => processId };
}
