import { isDeepStrictEqual } from "node:util";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { WantedRules } from "../../games/catalog.ts";
import type { WatchedPresence } from "../../net/redis-presence.ts";
import type { Feed } from "../../watch/feed.ts";
import { CROWD_LIMIT, SpectatorRoom } from "../../watch/spectator-room.ts";
import type { Reserve } from "../../watch/spectators.ts";
import { CALL_MS, type FeedCopy, type FeedState } from "../protocol.ts";
import { RoundStream } from "../streams.ts";
import type { RemoteWorker } from "./remote-worker.ts";

/** Seats spectators on workers: first one on each, so that each can let in its own visitors, and then on the emptiest. */
export function audiencesOn(presence: WatchedPresence, knowing: (rules: WantedRules) => RemoteWorker[]) {
  const shared = new Map<string, SharedFeed>();

  const reserve: Reserve = async (feed, game, joined, isStaff) => {
    // Their feed may hold what the public may not know.
    if (isStaff) return SpectatorRoom.reserve(feed, game, joined, isStaff);
    const shows = ({ info }: RemoteWorker) => +(shared.get(feed.match)?.rooms.has(info.stay) ?? false);
    const [worker] = knowing(feed.spec)
      .filter(({ isReachable, load }) => isReachable && load.spectators < CROWD_LIMIT)
      .sort((a, b) => shows(a) - shows(b) || a.load.spectators - b.load.spectators);
    const reservation = await worker?.whileThere(reserveOn(worker, feed)).catch(() => undefined);
    if (reservation) joined();
    return reservation ?? SpectatorRoom.reserve(feed, game, joined);
  };

  async function reserveOn(worker: RemoteWorker, feed: Feed) {
    worker.load.spectators++;
    if (!shared.has(feed.match)) shared.set(feed.match, new SharedFeed(presence, feed));
    const copy = shared.get(feed.match)!;
    const { stay } = worker.info;
    if (!copy.rooms.has(stay)) copy.rooms.set(stay, copy.showOn(worker));
    const room = copy.rooms.get(stay)!;
    room.catch(() => forget(stay, feed.match));
    return matchMaker.reserveSeatFor(await room, {});
  }

  /** That stay's room for the match has closed, or with no match, all of its rooms have. */
  function forget(stay: string, match?: string): void {
    for (const [id, copy] of shared) {
      if ((match ?? id) === id && copy.rooms.delete(stay) && copy.rooms.size === 0 && shared.delete(id)) copy.close();
    }
  }

  return { reserve, forget };
}

/** One feed in Redis, for as long as any worker shows it. No round goes there that its audience may not know. */
class SharedFeed {
  /** By stay. */
  readonly rooms = new Map<string, Promise<IRoomCache>>();
  readonly #unwatch: () => void;
  readonly #presence: WatchedPresence;
  readonly #feed: Feed;
  readonly #stream: RoundStream;
  #state!: FeedState;
  #sent = Promise.resolve();

  constructor(presence: WatchedPresence, feed: Feed) {
    this.#presence = presence;
    this.#feed = feed;
    this.#stream = new RoundStream(presence.redis);
    const sendInTurn = () => {
      this.#sent = this.#sent.then(() => this.#send()).catch(console.error);
    };
    this.#unwatch = feed.watch(sendInTurn);
    sendInTurn();
  }

  close(): void {
    this.#unwatch();
    this.#stream.close();
  }

  async showOn(worker: RemoteWorker): Promise<IRoomCache> {
    await this.#sent;
    const listing = await worker.createRoom("placed-audience");
    const { match, spec } = this.#feed;
    const copy: FeedCopy = { match, spec, key: this.#stream.key, state: this.#state };
    await matchMaker.remoteRoomCall(listing.roomId, "show" as never, [copy], CALL_MS);
    // It has missed whatever was published before it listened.
    await this.#presence.publish(copy.key, this.#state);
    return listing;
  }

  async #send(): Promise<void> {
    const feed = this.#feed;
    const state = { rounds: feed.rounds(), status: feed.status(), pause: feed.pause(), result: feed.result() };
    if (isDeepStrictEqual(state, this.#state)) return;
    await this.#stream.extendTo(state.rounds, feed.entries);
    this.#state = state;
    await this.#presence.publish(this.#stream.key, state);
  }
}
