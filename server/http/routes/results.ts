import { Router } from "express";
import { z } from "zod";
import { PLAYS } from "../../../shared/event/results.ts";
import { parseInput } from "../../../shared/input.ts";
import { SEAT_OUTCOMES } from "../../../shared/ranks.ts";
import { type Api, entrantOf, only } from "../api.ts";

const key = z.string().min(1).max(300);

const filterSchema = z.object({ play: z.enum(PLAYS), version: key, opponent: key, map: key }).partial();

const listSchema = filterSchema.extend({
  outcome: z.enum(SEAT_OUTCOMES).optional(),
  before: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(100).default(100),
});

export function resultRoutes({ director: { queries } }: Api): Router {
  return Router()
    .get("/me/:game/results", only("entrant"), async (request, response) => {
      const filter = parseInput(filterSchema, request.query, "query");
      response.json(await queries.results(entrantOf(request), request.params.game, filter));
    })
    .get("/me/:game/results/matches", only("entrant"), async (request, response) => {
      const asked = parseInput(listSchema, request.query, "query");
      response.json(await queries.resultMatches(entrantOf(request), request.params.game, asked));
    });
}
