import { randomInt } from "node:crypto";
import compression from "compression";
import express, { type Express, type RequestHandler, Router } from "express";
import helmet from "helmet";
import { Refusal } from "../../shared/errors.ts";
import { quote } from "../../shared/input.ts";
import { packagePath } from "../paths.ts";
import { type Api, callerOf, identify, isStaff } from "./api.ts";
import { assets } from "./assets.ts";
import { readJson } from "./body.ts";
import { answerError } from "./errors.ts";
import { leadLostVisitors } from "./lost-visitors.ts";
import { backupRoutes } from "./routes/backup.ts";
import { challengeRoutes } from "./routes/challenges.ts";
import { entrantRoutes } from "./routes/entrants.ts";
import { eventRoutes } from "./routes/event.ts";
import { gameRoutes } from "./routes/games.ts";
import { gradingRoutes } from "./routes/gradings.ts";
import { handInRoutes } from "./routes/hand-ins.ts";
import { mapRoutes } from "./routes/maps.ts";
import { matchRoutes } from "./routes/matches.ts";
import { newsRoutes } from "./routes/news.ts";
import { pickRoutes } from "./routes/picks.ts";
import { playheadRoutes } from "./routes/playhead.ts";
import { pluginFiles } from "./routes/plugin-files.ts";
import { resultRoutes } from "./routes/results.ts";
import { rosterRoutes } from "./routes/roster.ts";
import { starterDownloads, starterRoutes } from "./routes/starters.ts";
import { submissionRoutes } from "./routes/submissions.ts";
import { tournamentRoutes } from "./routes/tournaments.ts";
import { turnRoutes } from "./routes/turns.ts";
import { upcomingRoutes } from "./routes/upcoming.ts";
import { watchingRoutes } from "./routes/watching.ts";

// An event runs over plain http, so nothing here may ask for https.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    directives: {
      connectSrc: ["'self'", "ws:", "wss:"],
      fontSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      upgradeInsecureRequests: null,
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

const notFound: RequestHandler = ({ method, path, baseUrl }) => {
  throw new Refusal("not-found", `There is no route ${method} ${quote(baseUrl + path)}.`);
};

/** Leads from `/NAME` or `/NAME/` to an address under the root. It is relative, so a proxy's prefix is kept. */
const redirectTo =
  (target: string): RequestHandler =>
  ({ path }, response) =>
    response.redirect(`${path.endsWith("/") ? "../" : "./"}${target}`);

/** Spreads an audience over the workers. With none, it leads to this server's own front page. */
const toAnyWorker =
  ({ workers }: Api): RequestHandler =>
  (request, response, next) => {
    const urls = workers().flatMap(({ url, reachable }) => (reachable ? url : []));
    response.set("Cache-Control", "no-store");
    if (urls.length === 0) redirectTo("")(request, response, next);
    else response.redirect(`${urls[randomInt(urls.length)]}/`);
  };

export async function createApp(api: Api): Promise<Express> {
  const routes = Router()
    .use((_request, response, next) => {
      response.set("Cache-Control", "no-store");
      next();
    })
    .use(identify(api.director), submissionRoutes(api), readJson)
    .use(watchingRoutes(api.spectators, (request) => api.feeds.get(request.params.id, callerOf(request)), isStaff))
    .use(newsRoutes((request) => api.news.sourceFor(callerOf(request).role), isStaff))
    .use(eventRoutes(api), backupRoutes(api), await gameRoutes(api), starterRoutes(api.catalog))
    .use(entrantRoutes(api), rosterRoutes(api), matchRoutes(api), tournamentRoutes(api))
    .use(handInRoutes(api), upcomingRoutes(api), resultRoutes(api))
    .use(turnRoutes(api), challengeRoutes(api), mapRoutes(api))
    .use(gradingRoutes(api), pickRoutes(api), playheadRoutes(api));

  return express()
    .set("etag", false)
    .use(securityHeaders, compression())
    .use("/api", routes)
    .get("/screen", redirectTo("#/screen"))
    .get("/watch", toAnyWorker(api))
    .get("/assets/:name", assets(packagePath("dist/web/assets")))
    .get(/^\/docs$/, redirectTo("docs/"))
    .use(starterDownloads(api.catalog), await pluginFiles(api.catalog))
    .use(express.static(packagePath("dist/web"), { redirect: false }))
    .use(leadLostVisitors, notFound, answerError);
}
