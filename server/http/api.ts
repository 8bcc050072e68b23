import type { Request, RequestHandler } from "express";
import { Refusal } from "../../shared/errors.ts";
import type { Role, StallView, WorkerView } from "../../shared/event/views.ts";
import type { Caller, Director } from "../event/director.ts";
import type { Catalog } from "../games/catalog.ts";
import type { EventNews } from "../news/event-news.ts";
import type { Feeds } from "../watch/feeds.ts";
import type { Spectators } from "../watch/spectators.ts";

/** What the routes work with. */
export type Api = {
  director: Director;
  catalog: Catalog;
  feeds: Feeds;
  news: EventNews;
  spectators: Spectators;
  eventId: string;
  addresses(): string[];
  workers(): WorkerView[];
  stalls(): StallView[];
};

const callers = new WeakMap<object, Caller>();

export const addressOf = (request: Pick<Request, "socket">) => request.socket.remoteAddress ?? "";

export const callerOf = (request: object) => callers.get(request)!;

/** Only a header can carry a token, so another site cannot act in a signed-in browser's name. */
export function identify({ queries }: Director): RequestHandler {
  return async (request, _response, next) => {
    const token = /^Bearer\s+(.+)/i.exec(request.headers.authorization ?? "")?.[1];
    callers.set(request, await queries.identify(token, addressOf(request)));
    next();
  };
}

const WHOSE = { organiser: "the organiser's", screen: "the projector's", entrant: "an entrant's" };

export function only(...roles: [Exclude<Role, "stranger">, ...Role[]]) {
  return (request: object, _response: unknown, next: () => void) => {
    const { role } = callerOf(request);
    if (roles.includes(role)) return next();
    const message = `This needs ${WHOSE[roles[0]]} token, as "Authorization: Bearer TOKEN".`;
    throw new Refusal(role === "stranger" ? "bad-token" : "forbidden", message);
  };
}

export const organiser = only("organiser");

/** The projector or the organiser. */
export const isStaff = (request: object) => ["screen", "organiser"].includes(callerOf(request).role);

/** Behind `only("entrant")`. */
export const entrantOf = (request: object) => (callerOf(request) as Extract<Caller, { role: "entrant" }>).entrant;
