import type { Request, RequestHandler } from "express";
import { SHARE_HEADER, STAMP_HEADER } from "../../shared/event/news.ts";
import type { Caller } from "../event/director.ts";
import type { EventNews } from "../news/event-news.ts";
import { callerOf } from "./api.ts";

/** Smaller answers fit one packet as they are. */
const GZIP_FROM_BYTES = 1024;

type Asked<Params> = Pick<Request<Params>, "params" | "query"> & { caller: Caller };

/** A route that a crowd keeps open. Strangers' and entrants' pages that ask the same share one answer. */
export function shared<Params extends Record<string, string>>(
  news: EventNews,
  read: (asked: Asked<Params>) => unknown,
): RequestHandler<Params> {
  const publicQuery = ({ params, query }: Request<Params>) => read.bind(null, { params, query, caller: STRANGER });
  return async (request, response) => {
    const caller = callerOf(request);
    const isPublic = caller.role === "stranger" || caller.role === "entrant";
    const answer = isPublic && request.get(SHARE_HEADER) && news.share(request.url, publicQuery(request));
    if (!answer) return void response.json(read({ params: request.params, query: request.query, caller }));
    response.type("json").set(STAMP_HEADER, answer.stamp);
    if (answer.json.length < GZIP_FROM_BYTES || !request.acceptsEncodings("gzip")) response.end(answer.json);
    else response.set("content-encoding", "gzip").end(await answer.gzipped);
  };
}

const STRANGER: Caller = { role: "stranger" };
