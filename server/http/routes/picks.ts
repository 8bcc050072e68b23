import { Router } from "express";
import { z } from "zod";
import { LISTED_LIMIT } from "../../../shared/event/pick-limits.ts";
import { type Api, addressOf, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { queryOf, wholeNumber } from "../query.ts";
import { shared } from "../share.ts";

const text = z.string().max(200);
const picker = text.min(16);

const pickSchema = z.strictObject({ picker, fixture: z.string().max(2000), seat: z.int().min(0).nullable() });

const listSchema = z.object({ picker, name: text, limit: wholeNumber.max(LISTED_LIMIT) }).partial();

const erasureSchema = z.strictObject({ address: text.optional() });

export function pickRoutes({ director: { commands, queries }, news }: Api): Router {
  return Router()
    .get("/picks", (_request, response) => response.json(queries.pickable()))
    .get(
      "/picks/:tournament",
      shared<{ tournament: string }>(news, (asked) =>
        queries.picks(asked.params.tournament, queryOf(asked, listSchema)),
      ),
    )
    .get("/matches/:id/split", ({ params }, response) => response.json(queries.split(params.id)))
    .put("/picks/:tournament", (request, response) => {
      commands.pick(request.params.tournament, bodyOf(request, pickSchema), addressOf(request));
      response.sendStatus(204);
    })
    .get("/pickers", organiser, (_request, response) => response.json(queries.pickers()))
    .delete("/pickers", organiser, (request, response) => {
      commands.erasePickers(queryOf(request, erasureSchema).address);
      response.sendStatus(204);
    })
    .delete("/pickers/:key", ({ params }, response) => {
      commands.leavePicks(params.key);
      response.sendStatus(204);
    });
}
