import { Router } from "express";
import { z } from "zod";
import { PLAYS } from "../../../shared/event/results.ts";
import { SEAT_OUTCOMES } from "../../../shared/ranks.ts";
import { type Api, entrantOf, only } from "../api.ts";
import { queryOf, wholeNumber } from "../query.ts";

const key = z.string().min(1).max(300);

const filterSchema = z.object({ play: z.enum(PLAYS), version: key, opponent: key, map: key }).partial();

const listSchema = filterSchema.extend({
  outcome: z.enum(SEAT_OUTCOMES).optional(),
  before: z.string().optional(),
  limit: wholeNumber.min(1).max(100).default(100),
});

export function resultRoutes({ director: { queries } }: Api): Router {
  return Router()
    .get("/me/:game/results", only("entrant"), async (request, response) => {
      const filter = queryOf(request, filterSchema);
      response.json(await queries.results(entrantOf(request), request.params.game, filter));
    })
    .get("/me/:game/results/matches", only("entrant"), async (request, response) => {
      const asked = queryOf(request, listSchema);
      response.json(await queries.resultMatches(entrantOf(request), request.params.game, asked));
    });
}
