import { Router } from "express";
import { playheadReportSchema } from "../../../shared/event/playhead.ts";
import { type Api, callerOf, only } from "../api.ts";
import { bodyOf } from "../body.ts";

export function playheadRoutes({ director: { commands, queries } }: Api): Router {
  return Router()
    .get("/playhead", (request, response) => response.json(queries.playhead(callerOf(request))))
    .put("/playhead", only("screen"), (request, response) => {
      commands.movePlayhead(bodyOf(request, playheadReportSchema));
      response.sendStatus(204);
    });
}
