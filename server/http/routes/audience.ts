import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { type Request, type Response, Router } from "express";
import { LRUCache } from "lru-cache";
import { InputError, Refusal } from "../../../shared/errors.ts";
import type { Game } from "../../../shared/games/game.ts";
import { quote } from "../../../shared/input.ts";
import { CLIP_FRAMES, isOver } from "../../../shared/protocol/frame.ts";
import { ClipCache } from "../../watch/clip-cache.ts";
import type { Feed } from "../../watch/feed.ts";
import { progressOf } from "../../watch/frame-reader.ts";
import { JoinQueue } from "../../watch/join-queue.ts";
import { SpectatorRoom } from "../../watch/spectator-room.ts";

export type Reserve = (feed: Feed, game: Game, joined: () => void) => Promise<unknown>;

export type AudienceOptions = {
  /** The same object for all who may know the same, since they share its room and its clips. */
  feedFor(match: string, request: Request): Feed | undefined;
  gameOf(name: string): Game;
  /** A seat in a room that shows the feed; by default, a room in this process. `joined` hears when it is taken. */
  reserve?: Reserve | undefined;
};

/** All that a viewer reads, to be mounted at `/api`. Each route goes through `feedFor`, and knows nothing else. */
export function audienceRoutes({ feedFor, gameOf, reserve = SpectatorRoom.reserve }: AudienceOptions): Router {
  const clipCaches = new LRUCache<Feed, ClipCache>({ max: 128, ttl: 60_000, ttlAutopurge: true });
  function clipCacheOf(feed: Feed, game: Game): ClipCache {
    const clipCache = clipCaches.get(feed) ?? new ClipCache(feed, game);
    clipCaches.set(feed, clipCache);
    return clipCache;
  }
  const joinQueue = new JoinQueue();

  type Handler = (feed: Feed, game: Game, request: Request, response: Response) => void | Promise<void>;
  const withFeed = (handle: Handler) => (request: Request<{ id: string }>, response: Response) => {
    const feed = feedFor(request.params.id, request);
    if (!feed) throw new Refusal("not-found", `There is no match ${quote(request.params.id)}.`);
    return handle(feed, gameOf(feed.spec.game), request, response);
  };

  const header: Handler = (feed, game, _, response) => {
    // An entrant may have been renamed since the cache was made.
    response.json({
      header: { ...clipCacheOf(feed, game).header, players: feed.spec.players },
      progress: progressOf(feed),
    });
  };

  const frames: Handler = async (feed, game, request, response) => {
    const { from = "0" } = request.query;
    if (typeof from !== "string" || !/^\d{1,9}$/.test(from) || Number(from) % CLIP_FRAMES !== 0) {
      throw new InputError(`"from" must be a round that is a multiple of ${CLIP_FRAMES}.`);
    }
    const clip = await clipCacheOf(feed, game).clip(Number(from) / CLIP_FRAMES);
    if (!clip) throw new Refusal("not-found", `Round ${from} cannot be shown yet.`);
    response.type("json");
    if (request.acceptsEncodings("gzip")) response.set("content-encoding", "gzip").end(clip);
    else response.end(await promisify(gunzip)(clip));
  };

  const watch: Handler = async (feed, game, request, response) => {
    const joined = await joinQueue.enter();
    const progress = progressOf(feed);
    if (request.socket.destroyed) joined();
    else if (isOver(progress)) {
      joined();
      response.json({ ended: progress });
    } else response.json({ reservation: await reserve(feed, game, joined) });
  };

  return Router()
    .get("/matches/:id/header", withFeed(header))
    .get("/matches/:id/frames", withFeed(frames))
    .post("/matches/:id/watch", withFeed(watch));
}
