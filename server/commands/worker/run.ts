import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { loadedRulesOf } from "../../cluster/loaded-rules.ts";
import { KEY_HEADER, ROUTE, type ServerNotice, VERSION, type WorkerInfo } from "../../cluster/protocol.ts";
import { openRedis, readNotice } from "../../cluster/redis.ts";
import { WorkerSession } from "../../cluster/worker-session.ts";
import { Catalog } from "../../games/catalog.ts";
import { Jails } from "../../match/jails.ts";
import { localHost } from "../../match/local-match.ts";
import { addressesOf, listen, refuseUpgrade } from "../../net/listen.ts";
import { listedIn } from "../../net/redis-listing.ts";
import { hasReservation, openRooms } from "../../net/transport.ts";
import { isSameSecret } from "../../secrets.ts";
import { StallLog, watchForStalls } from "../../stalls.ts";
import type { PluginFlags } from "../flags.ts";

const RETRY_MS = 250;
const HANDSHAKE_MS = 2000;
/** A notice outlives its server by five seconds, so only more failures than this mean that the way is blocked. */
const FAILURES_TOLERATED = 24;

export type WorkerFlags = PluginFlags & { redis: string; port: number; host?: string; url?: string; jail?: boolean };

const answer: RequestListener = ({ url }, response) => {
  const [status, body] =
    url === "/api/health" ? [200, { ok: true }] : [404, { error: "This is a worker; use the event's own address." }];
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
};

/** The `worker` command. It keeps nothing, so it may be stopped in any way at any time. */
export async function work(flags: WorkerFlags): Promise<void> {
  const catalog = await Catalog.load(flags.plugin);
  const games = await loadedRulesOf(catalog);
  const jails = flags.jail ? await Jails.open() : Jails.OFF;
  if (flags.jail) console.error(jails.report());
  const host = localHost(catalog, jails);
  const redis = await openRedis(flags.redis);
  const http = createServer(answer);
  http.on("upgrade", (request, socket) => hasReservation(request) || refuseUpgrade(socket));
  await listen(http, flags.port, flags.host);
  const url = flags.url ?? addressesOf(http)[0]!;
  await openRooms(http, { ...listedIn(redis), publicAddress: url.replace(/^https?:\/\//, "") });
  const info: WorkerInfo = { version: VERSION, url, games, jail: jails.versions() };
  console.log(`A worker is open at ${url}, and waits for "ringside serve --redis".`);

  let working: WorkerSession | undefined;
  /** A long stall costs the link, so the server hears of it over the next one. */
  let untoldMs = 0;
  const tellOfStall = async (ms: number) => {
    if (ms > 0 && !(await working?.tellOfStall(ms))) untoldMs += ms;
  };
  const stalls = new StallLog();
  watchForStalls((ms) => {
    stalls.add(ms, url);
    if (working) tellOfStall(ms);
  });

  let notice: ServerNotice | undefined;
  for (let failures = 0; ; await sleep(RETRY_MS)) {
    const posted = await readNotice(redis);
    // While Redis is away, the last notice still leads back to the server.
    notice = posted ?? notice;
    const reached = notice && (await reach(notice));
    failures = posted && !reached ? failures + 1 : 0;
    if (failures === FAILURES_TOLERATED) {
      console.error(`Cannot reach the server at ${posted!.addresses.join(" or ")}; check its --host and firewall.`);
    }
    if (!reached) continue;
    const session = new WorkerSession(reached.socket, catalog, host);
    if (!(await session.register(info))) continue;
    // As in `serve`, a fault in one timer need not end everyone's match.
    process.off("uncaughtException", report).on("uncaughtException", report);
    console.log(`Working for the server at ${reached.address}.`);
    working = session;
    tellOfStall(untoldMs);
    untoldMs = 0;
    await session.ended;
    console.error("The link to the server has closed: its matches are dropped here, until it is back.");
  }
}

const report = (error: Error) => console.error(error);

/** The first of the server's addresses at which it proves to be the server. */
async function reach({ addresses, workerKey, directorKey }: ServerNotice) {
  for (const address of addresses) {
    const options = { headers: { [KEY_HEADER]: workerKey }, handshakeTimeout: HANDSHAKE_MS, maxPayload: 0 };
    const socket = new WebSocket(address + ROUTE, options).on("error", () => {});
    socket.on("upgrade", ({ headers }) => isSameSecret(String(headers[KEY_HEADER]), directorKey) || socket.terminate());
    if (await once(socket, "open").catch(() => false)) return { socket, address };
  }
  return undefined;
}
