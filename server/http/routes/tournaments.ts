import { type Response, Router } from "express";
import { z } from "zod";
import { newTournamentSchema, rulingSchema, tournamentControlsSchema } from "../../../shared/event/requests.ts";
import { inSlices } from "../../net/slices.ts";
import { type Api, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { warningsAbout } from "../map-warnings.ts";
import { queryOf, wholeNumber } from "../query.ts";
import { shared } from "../share.ts";

const stageSchema = z.object({ stage: z.union([z.literal("current"), wholeNumber]).optional() });

export function tournamentRoutes({ director: { commands, queries }, catalog, news }: Api): Router {
  async function sendWhole(id: string, response: Response): Promise<void> {
    response.type("json").end(Buffer.concat(await inSlices(queries.tournamentJson(id))));
  }

  return Router()
    .get("/tournaments", (_request, response) => response.json(queries.tournaments()))
    .post("/tournaments", organiser, async (request, response) => {
      const tournament = await queries.prepareTournament(bodyOf(request, newTournamentSchema));
      const warnings = warningsAbout(catalog, tournament);
      const { startAt } = tournament;
      const id = startAt ? commands.scheduleTournament(tournament, startAt) : commands.startTournament(tournament);
      response.json({ id, ...warnings });
    })
    .post("/tournaments/plan", organiser, async (request, response) => {
      const tournament = await queries.prepareTournament(bodyOf(request, newTournamentSchema));
      response.json({ ...queries.tournamentPlan(tournament), ...warningsAbout(catalog, tournament) });
    })
    .get(
      "/tournaments/:id",
      ({ params, query }, response, next) => (query.stage === undefined ? sendWhole(params.id, response) : next()),
      shared<{ id: string }>(news, (asked) => queries.tournament(asked.params.id, queryOf(asked, stageSchema).stage)),
    )
    .get(
      "/tournaments/:id/cross-table",
      shared<{ id: string }>(news, ({ params }) => queries.crossTable(params.id)),
    )
    .get("/tournaments/:id/standings.csv", ({ params }, response) => {
      const csv = queries.standingsAsCsv(params.id);
      response.attachment("standings.csv").send(csv);
    })
    .get("/tournaments/:id/standings.json", ({ params }, response) => {
      const standings = queries.standings(params.id);
      response.attachment("standings.json").json(standings);
    })
    .patch("/tournaments/:id", organiser, (request, response) => {
      commands.changeTournament(request.params.id, bodyOf(request, tournamentControlsSchema.partial().strict()));
      return sendWhole(request.params.id, response);
    })
    .post("/tournaments/:id/go", organiser, ({ params }, response) => {
      commands.startNextStage(params.id);
      return sendWhole(params.id, response);
    })
    .post("/tournaments/:id/upgrade", organiser, (request, response) => {
      commands.upgradeTournament(request.params.id, bodyOf(request, rulingSchema).reason);
      return sendWhole(request.params.id, response);
    })
    .post("/tournaments/:id/cancel", organiser, (request, response) => {
      commands.cancelTournament(request.params.id, bodyOf(request, rulingSchema).reason);
      return sendWhole(request.params.id, response);
    });
}
