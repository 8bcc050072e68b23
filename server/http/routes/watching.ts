import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { type Request, Router } from "express";
import { InputError } from "../../../shared/errors.ts";
import { CHUNK_FRAMES } from "../../../shared/protocol/frame.ts";
import type { Feed } from "../../watch/feed.ts";
import type { Spectators } from "../../watch/spectators.ts";

/** All that a viewer reads. Each route goes through `feedOf`, and knows nothing else. The staff wait for no crowd. */
export function watchingRoutes(
  spectators: Spectators,
  feedOf: (request: Request<{ id: string }>) => Feed,
  isStaff: (request: Request) => boolean = () => false,
): Router {
  return Router()
    .get("/matches/:id/header", async (request, response) => response.json(await spectators.header(feedOf(request))))
    .get("/matches/:id/frames", async (request, response) => {
      const feed = feedOf(request);
      const { from = "0" } = request.query;
      if (typeof from !== "string" || !/^\d{1,9}$/.test(from) || Number(from) % CHUNK_FRAMES !== 0) {
        throw new InputError(`"from" must be a round that is a multiple of ${CHUNK_FRAMES}.`);
      }
      const { bytes, isFinal } = await spectators.chunk(feed, Number(from), isStaff(request));
      if (isFinal && !isStaff(request)) response.set("Cache-Control", "public, max-age=600, immutable");
      response.type("json").vary("Accept-Encoding");
      if (request.acceptsEncodings("gzip")) response.set("content-encoding", "gzip").end(bytes);
      else response.end(await promisify(gunzip)(bytes));
    })
    .post("/matches/:id/watch", async (request, response) => {
      response.json(await spectators.admit(feedOf(request), () => request.socket.destroyed, isStaff(request)));
    });
}
