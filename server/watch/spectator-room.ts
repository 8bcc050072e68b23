import { type Client, ClientState, CloseCode, type IRoomCache, matchMaker, Room } from "@colyseus/core";
import { LRUCache } from "lru-cache";
import { messageOf, Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import type { Progress } from "../../shared/protocol/frame.ts";
import type { LiveState } from "../../shared/protocol/frame-live.ts";
import type { Steps } from "../../shared/replay/steps.ts";
import { SharedEncoding } from "../net/shared-encoding.ts";
import { inSlices } from "../net/slices.ts";
import { NEVER_MS, senderOf } from "../net/transport.ts";
import { Broadcast } from "./broadcast.ts";
import type { Feed } from "./feed.ts";

const NAME = "spectators";
/** An empty room stays this long, so that a refresh finds it where it was. */
const LINGER_MS = 10_000;
/** In all the rooms of one process. */
const CLIENT_LIMIT = 10_000;

type Opened = { room: SpectatorRoom; listing: IRoomCache };

const opened = new Map<Feed, Promise<Opened>>();

/** Shows one feed to any number of spectators. It is made for the first of them, and ends with the match. */
export class SpectatorRoom extends Room {
  override autoDispose = false;
  override patchRate = NEVER_MS;
  #feed!: Feed;
  #broadcast: Broadcast | undefined;
  #encoding!: SharedEncoding;
  #wantedAt = performance.now();
  /** Whom to tell of each arrival, by session. Some never come. */
  readonly #expected = new LRUCache<string, () => void>({ max: 256 });

  static async reserve(feed: Feed, game: Game, joined?: () => void) {
    if (matchMaker.stats.local.ccu >= CLIENT_LIMIT) {
      throw new Refusal("too-many", `The server has its limit of ${CLIENT_LIMIT} spectators.`);
    }
    if (!opened.has(feed)) opened.set(feed, SpectatorRoom.#open(feed, game));
    const { room, listing } = await opened.get(feed)!;
    room.#wantedAt = performance.now();
    const reservation = await matchMaker.reserveSeatFor(listing, {});
    if (joined) room.#expected.set(reservation.sessionId, joined);
    return reservation;
  }

  static async #open(feed: Feed, game: Game): Promise<Opened> {
    try {
      const broadcast = await Broadcast.open(feed, game);
      if (!matchMaker.getAllHandlers()[NAME]) matchMaker.defineRoomType(NAME, SpectatorRoom);
      const listing = await matchMaker.handleCreateRoom(NAME, {});
      const room = matchMaker.getLocalRoomById(listing.roomId) as SpectatorRoom;
      room.#present(feed, game, broadcast);
      return { room, listing };
    } catch (error) {
      opened.delete(feed);
      throw error;
    }
  }

  override onCreate(): void {
    this.onMessage("*", () => {});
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

  async #present(feed: Feed, game: Game, broadcast: Broadcast): Promise<void> {
    this.#feed = feed;
    this.#broadcast = broadcast;
    let ending: Progress | undefined;
    try {
      this.#encoding = new SharedEncoding(game, broadcast.state);
      // Colyseus sends a newcomer the serializer's full state only if the room has a state of some kind.
      this.state = {};
      this.setSerializer(this.#encoding);
      ending = await broadcast.run((state) => this.#show(state));
    } catch (error) {
      this.onUncaughtException(error as Error);
    }
    opened.delete(feed);
    await inSlices(this.#dismiss(ending));
    await this.disconnect();
  }

  *#show(state: LiveState): Steps<void> {
    if (this.clients.length > 0) this.#wantedAt = performance.now();
    else if (performance.now() - this.#wantedAt > LINGER_MS) this.#broadcast!.stop();
    const sendPatch = senderOf(this.#encoding.patchTo(state));
    // Anyone who joins while this goes out has the patch in their full state already.
    for (const client of this.clients.filter(({ state }) => state === ClientState.JOINED)) {
      sendPatch(client);
      yield;
    }
  }

  *#dismiss(ending: Progress | undefined): Steps<void> {
    for (const client of [...this.clients]) {
      if (ending) client.send("end", ending);
      this.kickClient(client.sessionId, CloseCode.CONSENTED);
      yield;
    }
  }
}
