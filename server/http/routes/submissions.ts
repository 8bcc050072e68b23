import { Router } from "express";
import { type Api, entrantOf, only } from "../api.ts";
import { Transfers } from "../hand-ins/transfers.ts";

/** An entrant's own hand-ins. These routes read their bodies themselves. */
export function submissionRoutes({ director: { commands, queries } }: Api): Router {
  const entrant = only("entrant");
  const transfers = new Transfers();
  return Router()
    .get("/me/:game/versions", entrant, (request, response) => {
      response.json(queries.versions(entrantOf(request), request.params.game));
    })
    .get("/me/:game/versions/:version", entrant, async (request, response) => {
      const { view, read } = queries.version(entrantOf(request), request.params.game, request.params.version);
      await transfers.send(response, view, read);
    })
    .post("/me/:game/versions", entrant, async (request, response) => {
      const version = await transfers.receive("versions", request, response, ({ code }) =>
        commands.submit(entrantOf(request), request.params.game, code),
      );
      response.json(version);
    })
    .post("/me/:game/trials", entrant, async (request, response) => {
      const id = await transfers.receive("trials", request, response, ({ code, opponent }) =>
        commands.startTrial(entrantOf(request), request.params.game, code, opponent),
      );
      response.json({ id });
    });
}
