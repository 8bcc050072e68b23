import { Router } from "express";
import { type Api, entrantOf, only, organiser } from "../api.ts";
import { Transfers } from "../hand-ins/transfers.ts";

/** An entrant's versions, which the organiser may read too, and its trials. These routes read their bodies themselves. */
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
    .get("/entrants/:name/:game/versions", organiser, ({ params }, response) => {
      response.json(queries.versions(queries.entrantNamed(params.name), params.game));
    })
    .get("/entrants/:name/:game/versions/:version", organiser, async ({ params }, response) => {
      const { view, read } = queries.version(queries.entrantNamed(params.name), params.game, params.version);
      await transfers.send(response, view, read);
    })
    .post("/me/:game/versions", entrant, async (request, response) => {
      const [owner, { game }] = [entrantOf(request), request.params];
      const version = await transfers.receive("versions", request, (unpack) =>
        queries.receiveVersion(owner, game, (at) => unpack(({ code }) => commands.submit(owner, game, code, at))),
      );
      response.json(version);
    })
    .post("/me/:game/trials", entrant, async (request, response) => {
      const id = await transfers.receive("trials", request, (unpack) =>
        unpack(({ code, opponent }) => commands.startTrial(entrantOf(request), request.params.game, code, opponent)),
      );
      response.json({ id });
    });
}
