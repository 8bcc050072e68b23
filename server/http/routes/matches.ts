import { Router } from "express";
import { z } from "zod";
import { newMatchSchema, overturnSchema, paceSchema, rulingSchema } from "../../../shared/event/requests.ts";
import { MATCH_RULINGS, MATCH_STATUSES, PURPOSES } from "../../../shared/event/views.ts";
import { REPLAY_EXTENSION } from "../../../shared/replay/file.ts";
import { type Api, callerOf, only, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { warningsAbout } from "../map-warnings.ts";
import { flag, queryOf, wholeNumber } from "../query.ts";
import { sendStream } from "../send-stream.ts";
import { shared } from "../share.ts";

const filterSchema = z
  .object({
    status: z.enum(MATCH_STATUSES),
    purpose: z.enum(PURPOSES),
    game: z.string(),
    tournament: z.string(),
    entrant: z.string(),
    boss: flag,
    before: z.string(),
    limit: wholeNumber.min(1).max(1000),
  })
  .partial();

const previewSchema = overturnSchema.omit({ reason: true }).extend({ kind: z.enum(MATCH_RULINGS) });

export function matchRoutes({ director: { commands, queries }, catalog, news }: Api): Router {
  const view = (request: { params: { id: string } }) => queries.match(callerOf(request), request.params.id);

  return Router()
    .get(
      "/matches",
      shared(news, (asked) => queries.matches(asked.caller, queryOf(asked, filterSchema))),
    )
    .post("/matches", organiser, (request, response) => {
      const match = bodyOf(request, newMatchSchema);
      const warnings = warningsAbout(catalog, match);
      response.json({ id: commands.orderMatch(match), ...warnings });
    })
    .get("/matches/:id", (request, response) => response.json(view(request)))
    .get("/matches/:id/form", only("screen", "organiser"), (request, response) => {
      response.json(queries.matchForm(request.params.id));
    })
    .get("/matches/:id/replay", async (request, response) => {
      const { game, size, pieces } = await queries.replay(callerOf(request), request.params.id);
      response.attachment(`${game}-${request.params.id}${REPLAY_EXTENSION}`);
      // It is gzipped already.
      response.set({ "Content-Length": String(size), "Cache-Control": "no-store, no-transform" });
      await sendStream(response, pieces);
    })
    .patch("/matches/:id", organiser, (request, response) => {
      commands.paceMatch(request.params.id, bodyOf(request, paceSchema));
      response.json(view(request));
    })
    .post("/matches/:id/step", organiser, (request, response) => {
      commands.stepMatch(request.params.id);
      response.json(view(request));
    })
    .post("/matches/:id/void", organiser, async (request, response) => {
      commands.voidMatch(request.params.id, bodyOf(request, rulingSchema).reason);
      await queries.mended(request.params.id);
      response.json(view(request));
    })
    .post("/matches/:id/replay", organiser, async (request, response) => {
      const replayedAs = commands.replayMatch(request.params.id, bodyOf(request, rulingSchema).reason);
      await queries.mended(request.params.id);
      response.json({ ...view(request), replayedAs });
    })
    .post("/matches/:id/overturn", organiser, async (request, response) => {
      commands.overturnMatch(request.params.id, bodyOf(request, overturnSchema));
      await queries.mended(request.params.id);
      response.json(view(request));
    })
    .post("/matches/:id/undo", organiser, async (request, response) => {
      commands.undoRuling(request.params.id, bodyOf(request, rulingSchema).reason);
      await queries.mended(request.params.id);
      response.json(view(request));
    })
    .post("/matches/:id/preview", organiser, async (request, response) => {
      response.json(await queries.rulingPreview(request.params.id, bodyOf(request, previewSchema)));
    })
    .post("/matches/:id/shown", only("screen", "organiser"), (request, response) => {
      commands.revealMatch(request.params.id);
      response.json(view(request));
    });
}
