import { LRUCache } from "lru-cache";
import { Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";
import { CLIP_FRAMES, type Header, isOver, type Progress } from "../../shared/protocol/frame.ts";
import type { Admission } from "../../shared/protocol/frame-live.ts";
import { ClipCache } from "./clip-cache.ts";
import type { Feed } from "./feed.ts";
import { progressOf } from "./frame-reader.ts";
import { JoinQueue } from "./join-queue.ts";
import { SpectatorRoom } from "./spectator-room.ts";

/** Gives a seat in a room that shows the feed. `joined` hears when it is taken. */
export type Reserve = (feed: Feed, game: Game, joined: () => void) => Promise<unknown>;

/** What those who watch are given: a match's header, its past frames in clips, and a seat in its room. */
export class Spectators {
  readonly #gameOf: (spec: MatchSpec) => Game;
  readonly #reserve: Reserve;
  readonly #clips = new LRUCache<Feed, ClipCache>({ max: 128, ttl: 60_000, ttlAutopurge: true });
  readonly #joinQueue = new JoinQueue();

  /** By default, the rooms are in this process. */
  constructor(gameOf: (spec: MatchSpec) => Game, reserve: Reserve = SpectatorRoom.reserve) {
    this.#gameOf = gameOf;
    this.#reserve = reserve;
  }

  header(feed: Feed): { header: Header; progress: Progress } {
    // An entrant may have been renamed since the clips were cached.
    return { header: { ...this.#clipsOf(feed).header, players: feed.spec.players }, progress: progressOf(feed) };
  }

  /** The gzipped clip that starts at this round. */
  async clip(feed: Feed, from: number): Promise<Buffer> {
    const clip = await this.#clipsOf(feed).clip(from / CLIP_FRAMES);
    if (!clip) throw new Refusal("not-found", `Round ${from} cannot be shown yet.`);
    return clip;
  }

  /** Resolves to `undefined` for someone who has left while waiting to come in. */
  async admit(feed: Feed, hasLeft: () => boolean): Promise<Admission<unknown> | undefined> {
    const game = this.#gameOf(feed.spec);
    const joined = await this.#joinQueue.enter();
    const progress = progressOf(feed);
    if (!hasLeft() && !isOver(progress)) return { reservation: await this.#reserve(feed, game, joined) };
    joined();
    return isOver(progress) ? { ended: progress } : undefined;
  }

  #clipsOf(feed: Feed): ClipCache {
    const clips = this.#clips.get(feed) ?? new ClipCache(feed, this.#gameOf(feed.spec));
    this.#clips.set(feed, clips);
    return clips;
  }
}
