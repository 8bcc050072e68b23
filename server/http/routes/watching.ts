import type { Router } from "express";
import { clearanceOf } from "../../access/disclosure.ts";
import { Feeds } from "../../access/feeds.ts";
import { audienceRoutes } from "../../audience/routes.ts";
import type { Api } from "../api.ts";

export function watchingRoutes({ director, gate, disclosure, cluster }: Api): Router {
  const feeds = new Feeds(director, disclosure);
  return audienceRoutes({
    feedFor: (match, token) => feeds.get(match, clearanceOf(gate.lookUp(token)?.role ?? "stranger")),
    reserve: cluster?.reserve,
    gameOf: (name) => director.catalog.game(name),
  });
}
