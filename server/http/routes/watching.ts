import type { Router } from "express";
import { clearanceOf } from "../../access/disclosure.ts";
import { Feeds } from "../../access/feeds.ts";
import { audienceRoutes } from "../../audience/routes.ts";
import { type Api, callerOf } from "../api.ts";

export function watchingRoutes({ director, disclosure, cluster }: Api): Router {
  const feeds = new Feeds(director, disclosure);
  return audienceRoutes({
    feedFor: (match, request) => feeds.get(match, clearanceOf(callerOf(request).role)),
    reserve: cluster?.reserve,
    gameOf: (name) => director.catalog.game(name),
  });
}
