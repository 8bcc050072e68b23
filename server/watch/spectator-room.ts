import { LRUCache } from "lru-cache";
import { messageOf, Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import type { Progress } from "../../shared/protocol/frame.ts";
import type { LiveState } from "../../shared/protocol/frame-live.ts";
import type { Steps } from "../../shared/replay/steps.ts";
import { BaseRoom, type Client, countClients } from "../net/room.ts";
import { senderOf } from "../net/room-socket.ts";
import type { SharedEncoding } from "../net/shared-encoding.ts";
import { inSlices } from "../net/slices.ts";
import { Broadcast } from "./broadcast.ts";
import type { Feed } from "./feed.ts";
import { liveEncodingOf } from "./live-encoding.ts";

/** An empty room stays this long, so that a refresh finds it where it was. */
const LINGER_MS = 10_000;
/** In all the rooms of one process. */
export const CLIENT_LIMIT = 10_000;

const opened = new Map<Feed, Promise<SpectatorRoom>>();

/** Shows one feed to any number of spectators. It is made for the first of them, and ends with the match. */
export class SpectatorRoom extends BaseRoom {
  #feed!: Feed;
  #broadcast: Broadcast | undefined;
  #encoding!: SharedEncoding<LiveState>;
  #wantedAt = performance.now();
  /** Whom to tell of each arrival, by session. Some never come. */
  readonly #expected = new LRUCache<string, () => void>({ max: 256 });

  static async reserve(feed: Feed, game: Game, joined?: () => void) {
    if (countClients() >= CLIENT_LIMIT) {
      throw new Refusal("too-many", `The server has its limit of ${CLIENT_LIMIT} spectators.`);
    }
    if (!opened.has(feed)) opened.set(feed, SpectatorRoom.#open(feed, game));
    const room = await opened.get(feed)!;
    room.#wantedAt = performance.now();
    const reservation = await room.reserveSeat();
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
    this.#encoding = liveEncodingOf(game, this.#broadcast.state);
    this.useSerializer(this.#encoding);
    this.#wantedAt = performance.now();
    opened.set(feed, Promise.resolve(this));
    this.#run(this.#broadcast);
  }

  override onJoin({ sessionId }: Client): void {
    this.#expected.get(sessionId)?.();
    this.#expected.delete(sessionId);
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
      ending = await broadcast.run((state) => this.#show(state));
    } catch (error) {
      this.onUncaughtException(error as Error);
    }
    opened.delete(this.#feed);
    await inSlices(this.#dismiss(ending));
    await this.disconnect();
  }

  *#show(state: LiveState): Steps<void> {
    if (this.clients.length > 0) this.#wantedAt = performance.now();
    else if (performance.now() - this.#wantedAt > LINGER_MS) this.#broadcast!.stop();
    const sendPatch = senderOf(this.#encoding.patchTo(state));
    // Anyone who joins while this goes out has the patch in their full state already.
    for (const client of this.joinedClients()) {
      sendPatch(client);
      yield;
    }
  }

  *#dismiss(ending: Progress | undefined): Steps<void> {
    for (const client of [...this.clients]) {
      if (ending) client.send("end", ending);
      this.kickClient(client.sessionId);
      yield;
    }
  }
}
