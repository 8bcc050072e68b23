import { gzipSync } from "node:zlib";
import { Router } from "express";
import { mapChoiceSchema, mapWarnings } from "../../../shared/match/spec.ts";
import { gameViewOf, sampleOf } from "../../games/describe.ts";
import { schemasOf } from "../../games/json-schemas.ts";
import { type Api, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";

export async function gameRoutes({ catalog }: Api): Promise<Router> {
  // Most pages ask for this, and with the schemas it is long, so it is written and packed once.
  const games = JSON.stringify(await Promise.all(catalog.packs.map(gameViewOf)));
  const gzipped = gzipSync(games);
  return Router()
    .get("/games", (request, response) => {
      response.type("json").vary("accept-encoding");
      if (request.acceptsEncodings("gzip")) response.set("content-encoding", "gzip").send(gzipped);
      else response.send(games);
    })
    .get("/games/:game/sample", (request, response) => response.json(sampleOf(catalog.pack(request.params.game))))
    .get("/games/:game/schemas", (request, response) => response.json(schemasOf(catalog.pack(request.params.game))))
    .post("/games/:game/map-check", organiser, (request, response) => {
      response.json({ warnings: mapWarnings(catalog.game(request.params.game), [bodyOf(request, mapChoiceSchema)]) });
    });
}
