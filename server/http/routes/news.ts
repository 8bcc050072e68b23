import { type Request, Router } from "express";
import { NewsRoom } from "../../news/news-room.ts";
import type { NewsSource } from "../../news/source.ts";
import { JoinQueue } from "../../watch/join-queue.ts";

/** A seat in the room that keeps a page up to date. The route goes through `sourceOf`, and knows nothing else. */
export function newsRoutes(sourceOf: (request: Request) => NewsSource, isStaff = (_request: Request) => false): Router {
  const joinQueue = new JoinQueue();
  return Router().post("/news", async (request, response) => {
    // The projector and the organiser do not wait behind a crowd.
    const joined = isStaff(request) ? () => {} : await joinQueue.enter();
    if (request.socket.destroyed) return joined();
    try {
      response.json(await NewsRoom.reserve(sourceOf(request), joined));
    } catch (error) {
      joined();
      throw error;
    }
  });
}
