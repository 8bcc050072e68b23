import { createServer } from "node:http";
import { staysOf } from "../../cluster/worker/stays.ts";
import { Catalog } from "../../games/catalog.ts";
import { createWorkerApp, type WorkerState } from "../../http/worker/app.ts";
import { findUpstream } from "../../http/worker/upstream.ts";
import { Jails } from "../../match/jails.ts";
import { fewATurn } from "../../net/few-a-turn.ts";
import { addressesOf, listen, refuseUpgrade } from "../../net/listen.ts";
import { openRedis } from "../../net/redis.ts";
import { WatchedPresence, workingOn } from "../../net/redis-presence.ts";
import { hasReservation, openRooms } from "../../net/transport.ts";
import { StallLog, watchForStalls } from "../../stalls.ts";
import type { PluginFlags } from "../flags.ts";

type WorkerFlags = PluginFlags & { redis: string; port: number; host?: string; url?: string; jail?: boolean };

/** The `worker` command. It keeps nothing, so it may be stopped in any way at any time. */
export async function work(flags: WorkerFlags): Promise<void> {
  const catalog = await Catalog.load(flags.plugin);
  const jails = flags.jail ? await Jails.open() : Jails.OFF;
  if (flags.jail) console.error(jails.report());
  const presence = new WatchedPresence(await openRedis(flags.redis));
  const worker: WorkerState = {};
  const http = createServer(fewATurn(createWorkerApp(worker, catalog)));
  http.on("upgrade", (request, socket) => hasReservation(request) || refuseUpgrade(socket));
  await listen(http, flags.port, flags.host);
  const url = flags.url ?? addressesOf(http)[0]!;
  await openRooms(http, workingOn(presence, url));
  console.log(`A worker is open at ${url}, and waits for "ringside serve --redis".`);
  // As in `serve`, a fault in one timer need not end everyone's match.
  process.on("uncaughtException", (error) => console.error(error));
  const stalls = new StallLog();
  watchForStalls((ms) => {
    stalls.add(ms, url);
    worker.stay?.tell("noteStall", ms, url);
  });

  for await (const { notice, stay } of staysOf(presence, catalog, jails, url)) {
    worker.stay = stay;
    worker.server = await findUpstream(notice);
    console.log(`Working for the server at ${notice.url}.`);
    await stay.ended;
    console.error(
      `Cut off from ${presence.isThere ? "the server" : "Redis"}: matches are dropped here, until it is back.`,
    );
  }
}
