import { setTimeout as sleep } from "node:timers/promises";
import { subscribeIPC } from "@colyseus/core";
import { InputError, messageOf } from "../../../shared/errors.ts";
import type { WorkerView } from "../../../shared/event/views.ts";
import type { Catalog, WantedRules } from "../../games/catalog.ts";
import { compareRules, type LoadedRules, loadedRulesOf } from "../../games/loaded-rules.ts";
import type { Host, Workers } from "../../match/host.ts";
import type { Jails } from "../../match/jails.ts";
import { hasRoom, type Needs } from "../../match/needs.ts";
import { openRedis } from "../../net/redis.ts";
import { directingOn, WatchedPresence } from "../../net/redis-presence.ts";
import type { RoomOptions } from "../../net/transport.ts";
import type { NewsSource } from "../../news/source.ts";
import { readManifest } from "../../paths.ts";
import { newToken } from "../../secrets.ts";
import type { StallLog } from "../../stalls.ts";
import { deliver, JOIN_MS, NOTICE_KEY, type Notice, topicOf, type WorkerInfo } from "../protocol.ts";
import { takeReports } from "../streams.ts";
import { audiencesOn } from "./audiences.ts";
import { RemoteWorker } from "./remote-worker.ts";

const NOTICE_SECONDS = 5;
const REPOST_MS = 1000;

const UNREACHABLE =
  "The server cannot reach it at that address, so it gets no remote bot or spectator for now: check its --url, firewall and certificate.";

/** `here` hosts what no worker can, and `url` is where clients reach the event, if that is through a proxy. */
type Options = { event: string; catalog: Catalog; here: Host; jails: Jails; url: string | undefined; stalls: StallLog };

/** The workers of `serve --redis`. Each match goes to the one that has the fewest. */
export class Cluster implements Workers {
  readonly roomOptions: RoomOptions;
  readonly audiences: ReturnType<typeof audiencesOn>;
  readonly #presence: WatchedPresence;
  readonly #options: Options;
  readonly #rules: LoadedRules[];
  /** By stay. */
  readonly #workers = new Map<string, RemoteWorker>();

  static async open(redisUrl: string, options: Options): Promise<Cluster> {
    const rules = await loadedRulesOf(options.catalog);
    const redis = await openRedis(redisUrl);
    const { event } = JSON.parse((await redis.get(NOTICE_KEY)) ?? "null") ?? options;
    if (event === options.event) return new Cluster(new WatchedPresence(redis), options, rules);
    throw new InputError(
      "Another event uses this Redis database, or did seconds ago; give this one its own, as in redis://HOST/1.",
    );
  }

  private constructor(presence: WatchedPresence, options: Options, rules: LoadedRules[]) {
    this.#presence = presence;
    this.#options = options;
    this.#rules = rules;
    this.roomOptions = directingOn(presence);
    this.audiences = audiencesOn(presence, (rules) => this.#knowing(rules));
    presence.events.addEventListener("away", () => console.error("Redis has gone away: the server plays on alone."));
    presence.events.addEventListener("back", () => console.error("Redis is back."));
    takeReports(presence.redis, ([stay, placement, report]) => {
      const match = this.#workers.get(stay)?.matches.get(placement);
      if (match) deliver(match.reports, report);
    });
  }

  /** Lets workers join for as long as this process lives, even if Redis comes back empty. */
  async announce(addresses: () => string[], news: NewsSource): Promise<void> {
    const presence = this.#presence;
    const { event, url, stalls } = this.#options;
    const { version } = readManifest();
    const topic = `ringside:${newToken()}`;
    const notice = (own: string[]): Notice => ({ event, version, topic, url: url ?? own[0]!, addresses: own });
    const post = () => presence.redis.setex(NOTICE_KEY, NOTICE_SECONDS, JSON.stringify(notice(addresses())));
    const sendNews = (stay: string) => presence.publish(topicOf(stay, "news"), news.read());
    const requests = {
      join: (info: WorkerInfo) => this.#join(info).finally(() => sendNews(info.stay)),
      noteStall: (ms: number, worker: string) => stalls.add(ms, worker),
      closeAudience: this.audiences.forget,
    };
    await subscribeIPC(presence, topic, (name, args) => deliver(requests, [name, ...args] as never));
    news.watch(() => [...this.#workers.keys()].forEach(sendNews));
    await post().catch((error) => {
      throw new InputError(`Cannot write to Redis: ${messageOf(error).replace(/\.$/, "")}.`);
    });
    setInterval(() => presence.isThere && post().catch(() => {}), REPOST_MS);
  }

  readonly host: Host = (assignment, recorder) => {
    const [worker] = this.#withRoomFor(assignment.needs).sort((a, b) => a.matches.size - b.matches.size);
    return worker ? worker.host(assignment, recorder) : this.#options.here(assignment, recorder);
  };

  haveRoomFor(needs: Needs): boolean {
    return this.#withRoomFor(needs).length > 0;
  }

  view(): WorkerView[] {
    const games = this.#options.catalog.packs.map(({ game }) => game.name);
    return [...this.#workers.values()].map((worker) => ({
      url: worker.info.url,
      games: games.filter((game) => this.#knowing({ game }).includes(worker)),
      matches: worker.matches.size,
      sockets: worker.load.sockets,
      reachable: worker.isReachable,
    }));
  }

  #withRoomFor(needs: Needs): RemoteWorker[] {
    return this.#knowing(needs.rules, needs.houseBots).filter(({ info, matches, isReachable }) => {
      const canJail = needs.jailed.every((language) => this.#options.jails.isMatchedBy(info.jail, language));
      const inPlay = Array.from(matches.values(), (match) => match.needs);
      return !needs.hasOwnCopy && (isReachable || !needs.hasRemoteBot) && canJail && hasRoom(inPlay, needs);
    });
  }

  #knowing(wanted: WantedRules, houseBots: readonly string[] = []): RemoteWorker[] {
    const { name, version } = this.#options.catalog.packFor(wanted).game;
    const serves = (rules: LoadedRules) =>
      rules.name === name && rules.version === version && houseBots.every((bot) => rules.bots.includes(bot));
    return this.#presence.isThere ? [...this.#workers.values()].filter(({ rules }) => rules.some(serves)) : [];
  }

  /** Resolves to what the worker should be told, if anything is amiss. */
  async #join(info: WorkerInfo): Promise<{ warning?: string }> {
    const { shared, warnings } = compareRules(this.#rules, info.games);
    const worker = new RemoteWorker(this.#presence, info, shared);
    const reached = worker.reach();
    await Promise.all([worker.beat(), Promise.race([reached, sleep(JOIN_MS / 2)])]);
    if (worker.stay.signal.aborted) return {};
    this.#workers.set(info.stay, worker);
    worker.stay.signal.addEventListener("abort", () => {
      this.#workers.delete(info.stay);
      console.error(`The worker at ${info.url} has gone; any matches that it had go on elsewhere.`);
      this.audiences.forget(info.stay);
      for (const match of worker.matches.values()) match.lose();
    });
    if (!worker.isReachable) {
      warnings.push(UNREACHABLE);
      reached.then(() => worker.isReachable && console.error(`The worker at ${info.url} answers there now.`));
    }
    const news = [`The worker at ${info.url} has joined.`, ...warnings].join(" ");
    console.error(news);
    return warnings.length > 0 ? { warning: news } : {};
  }
}
