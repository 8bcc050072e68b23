import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Redis } from "ioredis";
import { WebSocketServer } from "ws";
import { InputError } from "../../shared/errors.ts";
import type { WorkerView } from "../../shared/event/views.ts";
import type { Catalog } from "../games/catalog.ts";
import type { Host } from "../match/host.ts";
import type { Jails } from "../match/jails.ts";
import { listedIn } from "../net/redis-listing.ts";
import type { RoomOptions } from "../net/transport.ts";
import { isSameSecret, newToken } from "../secrets.ts";
import type { StallLog } from "../stalls.ts";
import { SpectatorRoom } from "../watch/spectator-room.ts";
import type { Reserve } from "../watch/spectators.ts";
import { compareRules, type LoadedRules, loadedRulesOf } from "./loaded-rules.ts";
import { KEY_HEADER, ROUTE, VERSION } from "./protocol.ts";
import { openRedis, postNotice, readNotice } from "./redis.ts";
import { RemoteWorker } from "./remote-worker.ts";

/** `here` hosts what no worker can, and `url` is where clients reach the event, if that is through a proxy. */
type Options = { event: string; catalog: Catalog; here: Host; jails: Jails; url: string | undefined; stalls: StallLog };

/** The workers of `serve --redis`. Each match and each spectator goes to the one that has the fewest. */
export class Cluster {
  readonly roomOptions: RoomOptions;
  readonly #redis: Redis;
  readonly #options: Options;
  readonly #rules: LoadedRules[];
  readonly #keys = { workerKey: newToken(), directorKey: newToken() };
  /** A resumed match's whole journal is one message. */
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 0 });
  readonly #workers = new Set<RemoteWorker>();

  static async open(redisUrl: string, options: Options): Promise<Cluster> {
    const rules = await loadedRulesOf(options.catalog);
    const redis = await openRedis(redisUrl);
    const { event } = (await readNotice(redis)) ?? options;
    if (event === options.event) return new Cluster(redis, options, rules);
    throw new InputError(
      "Another event uses this Redis database, or did seconds ago; give this one its own, as in redis://HOST/1.",
    );
  }

  private constructor(redis: Redis, options: Options, rules: LoadedRules[]) {
    this.#rules = rules;
    this.#redis = redis;
    this.#options = options;
    this.roomOptions = listedIn(redis);
    this.#sockets.on("headers", (headers) => headers.push(`${KEY_HEADER}: ${this.#keys.directorKey}`));
  }

  /** Tells workers where to come. */
  async announce(addresses: () => string[]): Promise<void> {
    await postNotice(this.#redis, () => ({ event: this.#options.event, addresses: addresses(), ...this.#keys }));
  }

  isWorker({ url, headers }: IncomingMessage): boolean {
    return url === ROUTE && isSameSecret(String(headers[KEY_HEADER]), this.#keys.workerKey);
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.#sockets.handleUpgrade(request, socket, head, (opened) => {
      new RemoteWorker(opened, {
        register: (worker) => this.#register(worker),
        unregister: (worker) => this.#unregister(worker),
        noteStall: (worker, ms) => this.#options.stalls.add(ms, worker.info.url),
      });
    });
  }

  readonly host: Host = (assignment, recorder) => {
    // The organiser's own copies are files on this machine.
    const canLeave = assignment.seats.every(({ kind }) => kind !== "process");
    const houseBots = assignment.seats.flatMap((seat) => (seat.kind === "house" ? seat.name : []));
    const jailed = assignment.seats.flatMap((seat) => (seat.kind === "jail" ? seat.code.language : []));
    const canJail = ({ info }: RemoteWorker) => jailed.every((one) => this.#options.jails.isMatchedBy(info.jail, one));
    const isFit = (worker: RemoteWorker) => canLeave && canJail(worker) && worker.knows(assignment.spec, houseBots);
    const worker = this.#leastBusy("matches", isFit);
    return worker ? worker.host(assignment, recorder) : this.#options.here(assignment, recorder);
  };

  readonly reserve: Reserve = async (feed, game, joined) => {
    const { spec } = feed;
    const worker = this.#leastBusy("sockets", (worker) => worker.knows(spec));
    const reservation = await worker?.reserve(feed, joined).catch(() => undefined);
    return reservation ?? SpectatorRoom.reserve(feed, game, joined);
  };

  view(): WorkerView[] {
    return [...this.#workers].map((worker) => {
      const { info, matches, sockets } = worker;
      return { url: info.url, games: this.#gamesOf(worker), matches, sockets };
    });
  }

  #leastBusy(load: "matches" | "sockets", isFit: (worker: RemoteWorker) => boolean): RemoteWorker | undefined {
    return [...this.#workers].filter(isFit).sort((a, b) => a[load] - b[load])[0];
  }

  #gamesOf(worker: RemoteWorker): string[] {
    const games = this.#options.catalog.packs.map(({ game }) => game);
    return games
      .filter(({ name, version }) => worker.knows({ game: name, rulesVersion: version }))
      .map(({ name }) => name);
  }

  #register(worker: RemoteWorker): string | undefined {
    const { version, url, games } = worker.info;
    if (version !== VERSION) return `The server runs Ringside ${VERSION}, and this worker ${version}.`;
    // A client comes to a worker by the scheme by which it came to the event.
    const scheme = this.#options.url?.startsWith("https:") ? "https://" : "http://";
    if (!url.startsWith(scheme)) return `The event's address starts with ${scheme}, so this worker's --url must too.`;
    const { shared, warnings } = compareRules(this.#rules, games);
    worker.rules = shared;
    this.#workers.add(worker);
    const news = [`The worker at ${url} has joined.`, ...warnings].join(" ");
    console.error(news);
    if (warnings.length > 0) worker.warn(news);
    return undefined;
  }

  #unregister(worker: RemoteWorker): void {
    if (!this.#workers.delete(worker)) return;
    console.error(`The worker at ${worker.info.url} has gone; its matches (${worker.matches}) go on elsewhere.`);
  }
}
