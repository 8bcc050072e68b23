import { Router } from "express";
import { startTimeSchema } from "../../../shared/event/upcoming.ts";
import { type Api, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";

/** Tournaments that are set to start at a time. They are apart from the others until then, so those keep their statuses. */
export function upcomingRoutes({ director: { commands, queries } }: Api): Router {
  return Router()
    .get("/upcoming", (_request, response) => response.json(queries.upcoming()))
    .get("/upcoming/:id", organiser, ({ params }, response) => response.json(queries.upcomingTournament(params.id)))
    .patch("/upcoming/:id", organiser, (request, response) => {
      commands.moveUpcoming(request.params.id, bodyOf(request, startTimeSchema).startAt);
      response.json(queries.upcomingTournament(request.params.id));
    })
    .post("/upcoming/:id/start", organiser, async ({ params: { id } }, response) => {
      commands.startUpcoming(id, await queries.prepareUpcoming(id));
      response.json({ id });
    })
    .delete("/upcoming/:id", organiser, ({ params }, response) => {
      commands.callOffUpcoming(params.id);
      response.sendStatus(204);
    });
}
