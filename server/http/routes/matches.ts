import { Router } from "express";
import { z } from "zod";
import { Refusal } from "../../../shared/errors.ts";
import { newMatchSchema, overturnSchema, paceSchema, rulingSchema } from "../../../shared/event/requests.ts";
import { MATCH_STATUSES, PURPOSES } from "../../../shared/event/views.ts";
import { parseInput, quote } from "../../../shared/input.ts";
import { REPLAY_EXTENSION } from "../../../shared/replay/file.ts";
import { clearanceOf } from "../../event/access/disclosure.ts";
import { overturnMatch, replayMatch, voidMatch } from "../../event/rulings.ts";
import type { MatchRecord } from "../../store/matches.ts";
import { type Api, callerOf, only, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";

const count = z.coerce.number().int().min(0);

const filterSchema = z
  .object({
    status: z.enum(MATCH_STATUSES),
    purpose: z.enum(PURPOSES),
    game: z.string(),
    tournament: z.string(),
    entrant: z.string(),
    before: z.string(),
    limit: count.min(1).max(1000),
  })
  .partial();

const rangeSchema = z.object({ from: count.default(0), to: count.default(2 ** 31) });

export function matchRoutes({ director, registry, disclosure }: Api): Router {
  const { store, records, floor, projector } = director;
  const clearance = (request: object) => clearanceOf(callerOf(request).role);

  function find(id: string): MatchRecord {
    const match = records.get(id);
    if (!match) throw new Refusal("not-found", `There is no match ${quote(id)}.`);
    return match;
  }

  function tableOf(id: string) {
    const table = floor.table(find(id).id);
    if (!table) throw new Refusal("not-now", "That match is not in play.");
    return table;
  }

  const view = (request: { params: { id: string } }) => disclosure.view(find(request.params.id), clearance(request));

  return Router()
    .get("/matches", (request, response) => {
      const { status, entrant, before, limit = 200, ...filter } = parseInput(filterSchema, request.query, "query");
      const matches = store.matches.list(
        {
          ...filter,
          [clearance(request) === "public" ? "publicStatus" : "status"]: status,
          ...(entrant && { entrant: registry.find(entrant).id }),
          ...(before && { before: find(before).number }),
        },
        limit,
      );
      response.json(matches.map((match) => disclosure.view(match, clearance(request))));
    })
    .post("/matches", organiser, (request, response) => {
      const { id } = director.orderMatch(bodyOf(request, newMatchSchema));
      director.review();
      response.json({ id });
    })
    .get("/matches/:id", (request, response) => response.json(view(request)))
    .get("/matches/:id/replay", async (request, response) => {
      const match = find(request.params.id);
      const status = disclosure.status(match, clearance(request));
      if (status === "queued" || status === "running")
        throw new Refusal("not-now", "A match has a replay once it has ended.");
      const replay = match.result?.reason === "void" ? undefined : await records.replayOf(match);
      if (!replay) throw new Refusal("not-found", "That match was not played to its end, so it has no replay.");
      if (disclosure.isSealed(match, clearance(request))) {
        throw new Refusal("not-now", "The replay is sealed until every match on its seed has ended.");
      }
      response.attachment(`${match.game}-${match.id}${REPLAY_EXTENSION}`).send(Buffer.from(replay));
    })
    .get("/matches/:id/notes", (request, response) => {
      const { number, players } = find(request.params.id);
      const { from, to } = parseInput(rangeSchema, request.query, "query");
      const caller = callerOf(request);
      const seats = players.flatMap((player, seat) => {
        const isOwn = caller.role === "entrant" && "entrant" in player && player.entrant === caller.entrant.id;
        return isOwn || caller.role === "organiser" ? seat : [];
      });
      response.json(store.journals.notes(number, seats, from, to));
    })
    .patch("/matches/:id", organiser, (request, response) => {
      const table = tableOf(request.params.id);
      const { paused = table.held, tickMs = table.tickMs } = bodyOf(request, paceSchema);
      floor.setPace(table, { held: paused, tickMs });
      response.json(view(request));
    })
    .post("/matches/:id/step", organiser, (request, response) => {
      tableOf(request.params.id).hosted.step();
      response.json(view(request));
    })
    .post("/matches/:id/void", organiser, (request, response) => {
      voidMatch(director, find(request.params.id), bodyOf(request, rulingSchema).reason);
      response.json(view(request));
    })
    .post("/matches/:id/replay", organiser, (request, response) => {
      const again = replayMatch(director, find(request.params.id), bodyOf(request, rulingSchema).reason);
      response.json({ ...view(request), replayedAs: again?.id });
    })
    .post("/matches/:id/overturn", organiser, (request, response) => {
      overturnMatch(director, find(request.params.id), bodyOf(request, overturnSchema));
      response.json(view(request));
    })
    .post("/matches/:id/shown", only("screen", "organiser"), (request, response) => {
      projector.reveal(find(request.params.id));
      response.json(view(request));
    });
}
