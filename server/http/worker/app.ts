import express, { type Express, type Request, type Response } from "express";
import { Refusal } from "../../../shared/errors.ts";
import { SHARE_HEADER } from "../../../shared/event/news.ts";
import type { Stay } from "../../cluster/worker/stay.ts";
import type { Catalog } from "../../games/catalog.ts";
import { ownProcessId } from "../../net/room.ts";
import { CROWD_LIMIT, crowd, SpectatorRoom } from "../../watch/spectator-room.ts";
import { Spectators } from "../../watch/spectators.ts";
import { answerError } from "../errors.ts";
import { newsRoutes } from "../routes/news.ts";
import { type Answer, ask, type Question } from "./shared-requests.ts";
import type { Upstream } from "./upstream.ts";

/** The latest of each. The server can still be asked after the stay has ended, as when Redis is away. */
export type WorkerState = { stay?: Stay; server?: Upstream };

/**
 * A worker shows the event to strangers. It seats them in its own rooms, and gets all else from `serve`, once for all
 * who ask. It passes on no token, and nothing that would change the event.
 */
export function createWorkerApp(worker: WorkerState, catalog: Catalog): Express {
  const liveStay = () => (worker.stay?.signal.aborted ? undefined : worker.stay);
  const spectators = new Spectators(
    (spec) => catalog.packFor(spec).game,
    async (feed, game, joined) => {
      if (liveStay()?.feeds.get(feed.match) === feed) return SpectatorRoom.reserve(feed, game, joined);
      joined();
      throw new Refusal("too-many", "That room closed while you waited; try again.");
    },
  );

  /** Resolves to `undefined` if it has had to answer the request itself. */
  function relay(request: Request, response: Response, send: (question: Question) => Promise<Answer>) {
    const headers = {
      "accept-encoding": request.acceptsEncodings("gzip") || "identity",
      [SHARE_HEADER]: request.get(SHARE_HEADER) ?? "",
    };
    const method = request.method === "HEAD" ? "GET" : request.method;
    return send({ address: worker.server!.address, method, path: request.url, headers }).catch(() => {
      apologise(request, response);
    });
  }

  /** Has `serve` choose the room. One of its own has no address, as its own pages need none. */
  async function seatElsewhere(request: Request, response: Response) {
    const answer = await relay(request, response, (question) => ask({ ...question, headers: {} }));
    if (!answer) return;
    const admission = JSON.parse(answer.body.toString());
    if (admission.reservation) admission.reservation.publicAddress ??= worker.server!.url.replace(/^https?:\/\//, "");
    response.status(answer.status).json(admission);
  }

  function sendHome(_request: Request, response: Response) {
    const { url } = worker.server!;
    response.status(421).json({ error: `This address only shows the event. To take part, use ${url}.`, url });
  }

  return express()
    .disable("x-powered-by")
    .set("etag", false)
    .get("/api/health", (_request, response) => response.json({ ok: true, processId: ownProcessId() }))
    .use((request, response, next) => (worker.server ? next() : apologise(request, response)))
    .get("/api/changes", (_request, response) => response.redirect(307, `${worker.server!.url}/api/changes`))
    .use((request, response, next) => (request.headers.authorization ? sendHome(request, response) : next()))
    .get("/api/me", sendHome)
    .post("/api/matches/:id/watch", async (request, response) => {
      const feed = liveStay()?.feeds.get(request.params.id);
      if (!feed || crowd.size >= CROWD_LIMIT) return seatElsewhere(request, response);
      response.json(await spectators.admit(feed, () => request.socket.destroyed));
    })
    .post("/api/news", (request, response, next) => (liveStay() ? next() : seatElsewhere(request, response)))
    .use(
      "/api",
      newsRoutes(() => worker.stay!.news),
    )
    .get("/{*path}", async (request, response) => {
      const answer = await relay(request, response, (question) => worker.server!.shared.get(question));
      if (!answer) return;
      response.status(answer.status).setHeaders(new Map(Object.entries(answer.headers)) as Map<string, string>);
      if (request.fresh) response.status(304).end();
      else response.end(answer.body);
    })
    .use(sendHome, answerError);
}

/** A browser that has asked for a page is told in words, and asks again. */
function apologise(request: Request, response: Response): void {
  const error = "The event's server cannot be reached just now.";
  if (request.accepts("json", "html") === "html") response.status(503).set("Refresh", "3").type("text").send(error);
  else response.status(503).json({ error });
}
