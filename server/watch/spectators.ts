import { LRUCache } from "lru-cache";
import { Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import { CHUNK_FRAMES, type Header, isOver, type Progress } from "../../shared/protocol/frame.ts";
import type { Admission } from "../../shared/protocol/frame-live.ts";
import { ChunkCache } from "./chunk-cache.ts";
import type { Feed } from "./feed.ts";
import { progressOf } from "./frame-reader.ts";
import { JoinQueue } from "./join-queue.ts";
import { SpectatorRoom } from "./spectator-room.ts";

/** Gives a seat in a room that shows the feed. `joined` hears when it is taken. */
export type Reserve = (feed: Feed, game: Game, joined: () => void, isStaff: boolean) => Promise<unknown>;

/** What those who watch are given: a match's header, its past frames in chunks, and a seat in its room. */
export class Spectators {
  readonly #gameOf: (spec: MatchSpec) => Game;
  readonly #reserve: Reserve;
  readonly #chunks = new LRUCache<Feed, ChunkCache>({ max: 128, ttl: 60_000, ttlAutopurge: true });
  readonly #joinQueue = new JoinQueue();

  /** By default, the rooms are in this process. */
  constructor(gameOf: (spec: MatchSpec) => Game, reserve: Reserve = SpectatorRoom.reserve) {
    this.#gameOf = gameOf;
    this.#reserve = reserve;
  }

  header(feed: Feed): { header: Header; progress: Progress } {
    // An entrant may have been renamed since the chunks were cached.
    return { header: { ...this.#chunksOf(feed).header, players: feed.spec.players }, progress: progressOf(feed) };
  }

  /** The gzipped chunk that starts at this round. */
  async chunk(feed: Feed, from: number): Promise<Buffer> {
    const chunk = await this.#chunksOf(feed).chunk(from / CHUNK_FRAMES);
    if (!chunk) throw new Refusal("not-found", `Round ${from} cannot be shown yet.`);
    return chunk;
  }

  /** Resolves to `undefined` for someone who has left while waiting to come in. The staff do not wait. */
  async admit(feed: Feed, hasLeft: () => boolean, isStaff = false): Promise<Admission<unknown> | undefined> {
    const game = this.#gameOf(feed.spec);
    const joined = isStaff ? () => {} : await this.#joinQueue.enter();
    const progress = progressOf(feed);
    if (hasLeft() || isOver(progress)) {
      joined();
      return isOver(progress) ? { ended: progress } : undefined;
    }
    try {
      return { reservation: await this.#reserve(feed, game, joined, isStaff), ...(isStaff && { unbatched: true }) };
    } catch (error) {
      joined();
      throw error;
    }
  }

  #chunksOf(feed: Feed): ChunkCache {
    const chunks = this.#chunks.get(feed) ?? new ChunkCache(feed, this.#gameOf(feed.spec));
    this.#chunks.set(feed, chunks);
    return chunks;
  }
}
