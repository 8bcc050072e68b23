import { Router } from "express";
import { z } from "zod";
import { parseInput } from "../../../shared/input.ts";
import { TURNS_A_REQUEST } from "../../../shared/replay/turns.ts";
import { jsonInSlices } from "../../net/json-in-slices.ts";
import { Turns } from "../../watch/turns.ts";
import { type Api, callerOf } from "../api.ts";

const round = z.coerce.number().int().min(0);
const unlessFalse = z
  .enum(["true", "false"])
  .optional()
  .transform((word) => word !== "false");

const notesSchema = z.object({ from: round.default(0), to: round.default(2 ** 31), pieces: unlessFalse });
const turnsSchema = z.object({ from: round.default(0), to: round.default(2 ** 31), views: unlessFalse });

/** What a bot was shown, did and said, for its owner and the organiser. */
export function turnRoutes({ director: { queries }, catalog, feeds }: Api): Router {
  const turns = new Turns();
  return Router()
    .get("/matches/:id/notes", async (request, response) => {
      const wanted = parseInput(notesSchema, request.query, "query");
      response.type("json").send(await jsonInSlices(queries.notes(callerOf(request), request.params.id, wanted)));
    })
    .get("/matches/:id/failures", (request, response) => {
      const { from } = parseInput(notesSchema, request.query, "query");
      response.json(queries.failedTurns(callerOf(request), request.params.id, from));
    })
    .get("/matches/:id/turns", async (request, response) => {
      const { from, to, views } = parseInput(turnsSchema, request.query, "query");
      const [caller, { id }] = [callerOf(request), request.params];
      const feed = feeds.get(id, caller);
      const seats = caller.role === "organiser" ? undefined : queries.privateSeats(caller, id);
      const wanted = { from, to: Math.min(to, from + TURNS_A_REQUEST), views, seats };
      const { game } = catalog.packFor(feed.spec);
      response.type("json").send(await turns.read(feed, game, wanted, () => request.socket.destroyed));
    });
}
