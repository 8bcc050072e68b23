import { Router } from "express";
import { z } from "zod";
import { Refusal } from "../../../shared/errors.ts";
import { quote } from "../../../shared/input.ts";
import { Workshop } from "../../event/workshop.ts";
import { type Api, entrantOf, only } from "../api.ts";
import { bodyOf } from "../body.ts";

const sourceSchema = z.strictObject({ source: z.string() });

/** An entrant's own submitted code, and a sample turn to write it by. */
export function workshopRoutes({ director }: Api): Router {
  const { store, catalog } = director;
  const workshop = new Workshop(director);
  const entrant = only("entrant");
  const versionsOf = (request: object, game: string) =>
    store.entrants.submissions(entrantOf(request), catalog.game(game).name);

  return Router()
    .get("/games/:game/sample", (request, response) => response.json(workshop.sample(request.params.game)))
    .get("/me/:game/versions", entrant, (request, response) => {
      response.json(versionsOf(request, request.params.game).map(({ version, at }) => ({ version, at })));
    })
    .get("/me/:game/versions/:version", entrant, (request, response) => {
      const found = versionsOf(request, request.params.game).find(
        ({ version }) => `${version}` === request.params.version,
      );
      if (!found) throw new Refusal("not-found", `You have no version ${quote(request.params.version)}.`);
      response.json({ version: found.version, at: found.at, source: store.entrants.sourceOf(found.id) });
    })
    .post("/me/:game/versions", entrant, async (request, response) => {
      response.json(
        await workshop.submit(entrantOf(request), request.params.game, bodyOf(request, sourceSchema).source),
      );
    })
    .post("/me/:game/trials", entrant, async (request, response) => {
      const { source, opponent } = bodyOf(request, sourceSchema.extend({ opponent: z.string().optional() }));
      response.json({ id: (await workshop.trial(entrantOf(request), request.params.game, source, opponent)).id });
    });
}
