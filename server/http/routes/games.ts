import { Router } from "express";
import { mapChoiceSchema, mapWarnings } from "../../../shared/match/spec.ts";
import { gameViewOf, sampleOf, schemasOf } from "../../games/describe.ts";
import { type Api, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";

export function gameRoutes({ catalog }: Api): Router {
  const games = catalog.packs.map(gameViewOf);
  return Router()
    .get("/games", (_request, response) => response.json(games))
    .get("/games/:game/sample", (request, response) => response.json(sampleOf(catalog.pack(request.params.game))))
    .get("/games/:game/schemas", (request, response) => response.json(schemasOf(catalog.pack(request.params.game))))
    .post("/games/:game/map-check", organiser, (request, response) => {
      response.json({ warnings: mapWarnings(catalog.game(request.params.game), [bodyOf(request, mapChoiceSchema)]) });
    });
}
