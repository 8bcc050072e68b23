import { Router } from "express";
import { z } from "zod";
import { ADDRESS_HINT, isAddress } from "../../../shared/event/links.ts";
import { rosterSchema } from "../../../shared/event/requests.ts";
import { type Api, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { queryOf } from "../query.ts";

const linksQuerySchema = z.object({ address: z.string().refine(isAddress, ADDRESS_HINT).optional() });

/** Rosters, their private links, and the exports that have their other columns. */
export function rosterRoutes({ director: { commands, queries }, addresses }: Api): Router {
  return Router()
    .post("/roster", organiser, (request, response) =>
      response.json(commands.enterRoster(bodyOf(request, rosterSchema))),
    )
    .post("/roster/preview", organiser, (request, response) => {
      response.json(queries.rosterPreview(bodyOf(request, rosterSchema)));
    })
    .get("/roster.csv", organiser, (_request, response) =>
      response.attachment("roster.csv").send(queries.rosterAsCsv()),
    )
    .get("/links", organiser, (_request, response) => response.json(queries.links()))
    .get("/links.csv", organiser, (request, response) => {
      const { address = addresses()[0]! } = queryOf(request, linksQuerySchema);
      const csv = queries.linksAsCsv(address);
      response.attachment("links.csv").send(csv);
    })
    .get("/tournaments/:id/detailed-standings.csv", organiser, ({ params }, response) => {
      const csv = queries.detailedStandingsAsCsv(params.id);
      response.attachment("detailed-standings.csv").send(csv);
    })
    .get("/tournaments/:id/detailed-standings.json", organiser, ({ params }, response) => {
      const standings = queries.detailedStandings(params.id);
      response.attachment("detailed-standings.json").json(standings);
    });
}
