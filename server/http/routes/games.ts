import { Router } from "express";
import { gameViewOf, sampleOf } from "../../games/describe.ts";
import type { Api } from "../api.ts";

export function gameRoutes({ catalog }: Api): Router {
  const games = catalog.packs.map(gameViewOf);
  return Router()
    .get("/games", (_request, response) => response.json(games))
    .get("/games/:game/sample", (request, response) => response.json(sampleOf(catalog.pack(request.params.game))));
}
