import { Router } from "express";
import { mapChangesSchema, newMapSchema } from "../../../shared/event/maps.ts";
import { type Api, callerOf, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { warningsAbout } from "../map-warnings.ts";

/** The maps that were added to the event. All but the public ones are the organiser's secrets. */
export function mapRoutes({ director: { commands, queries }, catalog }: Api): Router {
  function answerFor(request: object, id: string, isNewText: boolean) {
    const { text, ...view } = queries.map(callerOf(request), id);
    return { ...view, ...(isNewText && warningsAbout(catalog, { game: view.game, map: { name: view.name, text } })) };
  }

  return Router()
    .get("/maps", (request, response) => response.json(queries.maps(callerOf(request))))
    .post("/maps", organiser, (request, response) => {
      response.json(answerFor(request, commands.addMap(bodyOf(request, newMapSchema)), true));
    })
    .get("/maps/:id", (request, response) => response.json(queries.map(callerOf(request), request.params.id)))
    .patch("/maps/:id", organiser, (request, response) => {
      const changes = bodyOf(request, mapChangesSchema);
      commands.changeMap(request.params.id, changes);
      response.json(answerFor(request, request.params.id, changes.text !== undefined));
    })
    .delete("/maps/:id", organiser, ({ params }, response) => {
      commands.removeMap(params.id);
      response.sendStatus(204);
    });
}
