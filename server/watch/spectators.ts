import { LRUCache } from "lru-cache";
import { Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import { CHUNK_FRAMES, type Header, isOver, type Progress } from "../../shared/protocol/frame.ts";
import type { Admission } from "../../shared/protocol/frame-live.ts";
import { MB } from "../../shared/sizes.ts";
import { inASlice } from "../net/slices.ts";
import { ChunkCache } from "./chunk-cache.ts";
import type { Feed } from "./feed.ts";
import { progressOf } from "./frame-reader.ts";
import { JoinQueue } from "./join-queue.ts";
import { SpectatorRoom } from "./spectator-room.ts";

const KEPT_BYTES = 96 * MB;

/** Gives a seat in a room that shows the feed. `joined` hears when it is taken. */
export type Reserve = (feed: Feed, game: Game, joined: () => void, isStaff: boolean) => Promise<unknown>;

/** What those who watch are given: a match's header, its past frames in chunks, and a seat in its room. */
export class Spectators {
  readonly #gameOf: (spec: MatchSpec) => Game;
  readonly #reserve: Reserve;
  readonly #chunks: LRUCache<Feed, ChunkCache>;
  readonly #joinQueue = new JoinQueue();

  /** By default, the rooms are in this process. */
  constructor(gameOf: (spec: MatchSpec) => Game, reserve: Reserve = SpectatorRoom.reserve, keptBytes = KEPT_BYTES) {
    this.#gameOf = gameOf;
    this.#reserve = reserve;
    this.#chunks = new LRUCache({
      maxSize: keptBytes,
      // One that is too large is kept alone, or each of its chunks would play it again.
      sizeCalculation: ({ bytes }) => Math.min(keptBytes, bytes),
      ttl: 60_000,
      ttlAutopurge: true,
      updateAgeOnGet: true,
    });
  }

  async header(feed: Feed): Promise<{ header: Header; progress: Progress }> {
    const { header } = await this.#chunksOf(feed);
    // An entrant may have been renamed since the chunks were cached.
    return { header: { ...header, players: feed.spec.players }, progress: progressOf(feed) };
  }

  /** The gzipped chunk that starts at this round, and whether it can no longer grow. */
  async chunk(feed: Feed, from: number, isStaff = false): Promise<{ bytes: Buffer; isFinal: boolean }> {
    const { status, frames } = progressOf(feed);
    const chunks = await this.#chunksOf(feed);
    const bytes = await chunks.chunk(from / CHUNK_FRAMES, isStaff).catch((error) => {
      // The next to ask starts afresh.
      this.#chunks.delete(feed);
      throw error;
    });
    if (!bytes) throw new Refusal("not-found", `Round ${from} cannot be shown yet.`);
    return { bytes, isFinal: status === "finished" || frames >= from + CHUNK_FRAMES };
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

  async #chunksOf(feed: Feed): Promise<ChunkCache> {
    // A header takes a simulation, which on a large map takes 20 ms to set up.
    return this.#chunks.get(feed) ?? inASlice(() => this.#chunks.get(feed) ?? this.#open(feed));
  }

  #open(feed: Feed): ChunkCache {
    const keep = () => {
      // The cache weighs only a value that is new to it.
      this.#chunks.delete(feed);
      this.#chunks.set(feed, chunks);
    };
    const chunks = new ChunkCache(feed, this.#gameOf(feed.spec), keep);
    keep();
    return chunks;
  }
}
