import type { Router } from "express";
import { clearanceOf } from "../../event/access/disclosure.ts";
import { Feeds } from "../../watch/feeds.ts";
import { type Api, callerOf } from "../api.ts";
import { audienceRoutes } from "./audience.ts";

export function watchingRoutes({ director, disclosure, cluster }: Api): Router {
  const feeds = new Feeds(director, disclosure);
  return audienceRoutes({
    feedFor: (match, request) => feeds.get(match, clearanceOf(callerOf(request).role)),
    reserve: cluster?.reserve,
    gameOf: (name) => director.catalog.game(name),
  });
}
