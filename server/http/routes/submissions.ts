import { Router } from "express";
import { z } from "zod";
import { type Api, entrantOf, only } from "../api.ts";
import { bodyOf } from "../body.ts";

const sourceSchema = z.strictObject({ source: z.string() });

/** An entrant's own submitted code. */
export function submissionRoutes({ director: { commands, queries } }: Api): Router {
  const entrant = only("entrant");
  return Router()
    .get("/me/:game/versions", entrant, (request, response) => {
      response.json(queries.versions(entrantOf(request), request.params.game));
    })
    .get("/me/:game/versions/:version", entrant, (request, response) => {
      response.json(queries.version(entrantOf(request), request.params.game, request.params.version));
    })
    .post("/me/:game/versions", entrant, async (request, response) => {
      const { source } = bodyOf(request, sourceSchema);
      response.json(await commands.submit(entrantOf(request), request.params.game, source));
    })
    .post("/me/:game/trials", entrant, async (request, response) => {
      const { source, opponent } = bodyOf(request, sourceSchema.extend({ opponent: z.string().optional() }));
      response.json({ id: await commands.startTrial(entrantOf(request), request.params.game, source, opponent) });
    });
}
