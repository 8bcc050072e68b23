import { LRUCache } from "lru-cache";
import { messageOf, Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import type { Progress } from "../../shared/protocol/frame.ts";
import type { LiveState } from "../../shared/protocol/frame-live.ts";
import type { Steps } from "../../shared/steps.ts";
import { FanOut } from "../net/fan-out.ts";
import { BaseRoom, type Client } from "../net/room.ts";
import { readWhenFree } from "../net/room-socket.ts";
import type { SharedEncoding } from "../net/shared-encoding.ts";
import { inSlices } from "../net/slices.ts";
import { longestWaitMs } from "../net/write-queue.ts";
import { Broadcast, type Shown } from "./broadcast.ts";
import type { Feed } from "./feed.ts";
import { liveEncodingOf } from "./live-encoding.ts";

/** An empty room stays this long, so that a refresh finds it where it was. */
const LINGER_MS = 10_000;
export const CROWD_LIMIT = 10_000;
/** The wait is told to pages in steps, so that it is seldom part of a patch. */
const BATCH_STEP_MS = 50;

/** The spectators in all the rooms of this process, but for the staff: the projector and the organiser. */
export const crowd = { size: 0 };

const withBatchMs = (shown: Shown): LiveState => ({
  ...shown,
  batchMs: BATCH_STEP_MS * Math.round(longestWaitMs(crowd.size) / BATCH_STEP_MS),
});

const opened = new Map<Feed, Promise<SpectatorRoom>>();

/** Shows one feed to any number of spectators. It is made for the first of them, and ends with the match. */
export class SpectatorRoom extends BaseRoom {
  #feed!: Feed;
  #broadcast: Broadcast | undefined;
  #encoding!: SharedEncoding<LiveState>;
  readonly #fanOut = new FanOut();
  readonly #staff = new Set<Client>();
  #wantedAt = performance.now();
  /** Whom to tell of each arrival, by session. Some never come. */
  readonly #expected = new LRUCache<string, () => void>({ max: 256 });

  static async reserve(feed: Feed, game: Game, joined?: () => void, isStaff = false) {
    if (!isStaff && crowd.size >= CROWD_LIMIT) {
      throw new Refusal("too-many", `The server has its limit of ${CROWD_LIMIT} spectators.`);
    }
    if (!opened.has(feed)) opened.set(feed, SpectatorRoom.#open(feed, game));
    const room = await opened.get(feed)!;
    room.#wantedAt = performance.now();
    const reservation = await room.reserveSeat({ isStaff });
    if (joined) room.#expected.set(reservation.sessionId, joined);
    return reservation;
  }

  static async #open(feed: Feed, game: Game): Promise<SpectatorRoom> {
    const room = await BaseRoom.create("spectators", SpectatorRoom);
    try {
      await room.present(feed, game);
      return room;
    } catch (error) {
      opened.delete(feed);
      await room.disconnect();
      throw error;
    }
  }

  /** Resolves once spectators can join. The room then shows the feed until it ends, or nobody wants it. */
  protected async present(feed: Feed, game: Game): Promise<void> {
    this.#feed = feed;
    this.#broadcast = await Broadcast.open(feed, game);
    this.#encoding = liveEncodingOf(game, withBatchMs(this.#broadcast.state));
    this.#encoding.onFullState = (client) => this.#follow(client);
    this.useSerializer(this.#encoding);
    this.#wantedAt = performance.now();
    opened.set(feed, Promise.resolve(this));
    this.#run(this.#broadcast);
  }

  override onJoin(client: Client, { isStaff }: { isStaff?: boolean } = {}): void {
    if (isStaff) this.#staff.add(client);
    else crowd.size++;
    this.#expected.get(client.sessionId)?.();
    this.#expected.delete(client.sessionId);
  }

  override onLeave(client: Client): void {
    if (!this.#staff.delete(client)) crowd.size--;
  }

  override onDispose(): void {
    this.#broadcast?.stop();
  }

  override onUncaughtException(error: Error): void {
    console.error(`The audience of match ${this.#feed.match} failed: ${messageOf(error)}`);
  }

  async #run(broadcast: Broadcast): Promise<void> {
    let ending: Progress | undefined;
    try {
      ending = await broadcast.run((shown) => this.#show(shown));
    } catch (error) {
      this.onUncaughtException(error as Error);
    }
    opened.delete(this.#feed);
    await inSlices(this.#dismiss([...this.#staff], ending));
    // Leaving costs far more than a write, and would hold up the last rounds of those who are still to get them.
    await this.#fanOut.flushed();
    await inSlices(this.#dismiss([...this.clients], ending));
    await this.disconnect();
  }

  #follow(client: Client): void {
    const isStaff = this.#staff.has(client);
    this.#fanOut.add(client, isStaff ? "atOnce" : "queued");
    if (!isStaff) readWhenFree(client);
  }

  #show(shown: Shown): void {
    if (this.clients.length > 0) this.#wantedAt = performance.now();
    else if (performance.now() - this.#wantedAt > LINGER_MS) this.#broadcast!.stop();
    this.#fanOut.send(this.#encoding.patchTo(withBatchMs(shown)));
  }

  *#dismiss(clients: Client[], ending: Progress | undefined): Steps<void> {
    for (const client of clients) {
      if (ending) client.send("end", ending);
      this.kickClient(client.sessionId);
      yield;
    }
  }
}
