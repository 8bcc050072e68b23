import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { InputError } from "../../../shared/errors.ts";
import type { Catalog } from "../../games/catalog.ts";
import { loadedRulesOf } from "../../games/loaded-rules.ts";
import type { Jails } from "../../match/jails.ts";
import { localHost } from "../../match/local-match.ts";
import type { WatchedPresence } from "../../net/redis-presence.ts";
import { readManifest } from "../../paths.ts";
import { NOTICE_KEY, type Notice } from "../protocol.ts";
import { PlacedAudience } from "./placed-audience.ts";
import { PlacedMatch } from "./placed-match.ts";
import { Stay } from "./stay.ts";

const RETRY_MS = 250;

/** Joins whichever `serve` has its notice in Redis, and again each time that it is cut off. */
export async function* staysOf(presence: WatchedPresence, catalog: Catalog, jails: Jails, url: string) {
  const about = { url, games: await loadedRulesOf(catalog), jail: jails.versions() };
  const { version } = readManifest();
  const host = localHost(catalog, jails);
  for (; ; await sleep(RETRY_MS)) {
    const notice: Notice | null = JSON.parse((await presence.redis.get(NOTICE_KEY).catch(() => null)) ?? "null");
    // A notice outlives its server by some seconds.
    if (!notice || (await presence.channels(notice.topic)).length === 0 || !presence.isThere) continue;
    if (notice.version !== version) throw new InputError("The server runs another version of Ringside.");
    // A client comes to a worker by the scheme by which it came to the event.
    const scheme = `${new URL(notice.url).protocol}//`;
    if (!url.startsWith(scheme))
      throw new InputError(`The event's address starts with ${scheme}, so this worker's --url must too.`);
    const stay = new Stay(notice.topic, presence, catalog, host);
    matchMaker.defineRoomType("placed-match", PlacedMatch, { current: stay } as never);
    matchMaker.defineRoomType("placed-audience", PlacedAudience, { current: stay } as never);
    await stay.join(about);
    if (stay.signal.aborted) continue;
    // Strikes the rooms of processes that have died from Colyseus' list.
    matchMaker.healthCheckAllProcesses();
    yield { notice, stay };
    await stay.ended;
  }
}
