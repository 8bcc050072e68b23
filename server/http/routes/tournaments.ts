import { Router } from "express";
import { z } from "zod";
import { Refusal } from "../../../shared/errors.ts";
import { newTournamentSchema, rulingSchema, tournamentControlsSchema } from "../../../shared/event/requests.ts";
import { parseInput } from "../../../shared/input.ts";
import { standingsCsv, standingsJson } from "../../../shared/tournament/export.ts";
import { durationOf, planOf } from "../../../shared/tournament/plan.ts";
import { requestOf } from "../../event/settings.ts";
import { type Api, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { namerOf, summaryOf, viewOf } from "../tournament-view.ts";

const stageSchema = z.object({ stage: z.union([z.literal("current"), z.coerce.number().int().min(0)]).optional() });

export function tournamentRoutes({ director }: Api): Router {
  const { store, catalog, players, floor, tournaments } = director;

  function running(id: string) {
    const tournament = tournaments.find(id);
    if (tournament.status !== "running") throw new Refusal("not-now", `That tournament is ${tournament.status}.`);
    return tournament;
  }

  return Router()
    .get("/tournaments", (_request, response) => response.json(tournaments.list().map(summaryOf).reverse()))
    .post("/tournaments", organiser, (request, response) => {
      const { id } = tournaments.start(bodyOf(request, newTournamentSchema)).record;
      director.review();
      response.json({ id });
    })
    .post("/tournaments/plan", organiser, (request, response) => {
      const draft = tournaments.draft(bodyOf(request, newTournamentSchema));
      const duration = durationOf(catalog.game(draft.game), draft.spec, requestOf(draft.terms));
      response.json({ entrants: players.namesOf(draft.players), ...planOf(draft.spec), ...duration });
    })
    .get("/tournaments/:id", (request, response) => {
      const { stage } = parseInput(stageSchema, request.query, "query");
      response.json(viewOf(tournaments.find(request.params.id), players, stage));
    })
    .get("/tournaments/:id/standings.csv", (request, response) => {
      const tournament = tournaments.find(request.params.id);
      response.attachment("standings.csv").send(standingsCsv(tournament.state, namerOf(tournament, players)));
    })
    .get("/tournaments/:id/standings.json", (request, response) => {
      const tournament = tournaments.find(request.params.id);
      response.attachment("standings.json").json(standingsJson(tournament.state, namerOf(tournament, players)));
    })
    .patch("/tournaments/:id", organiser, (request, response) => {
      const tournament = running(request.params.id);
      const changes = bodyOf(request, tournamentControlsSchema.partial().strict());
      tournaments.update(tournament, changes);
      const tables = floor.tables().filter(({ match }) => match.tournament === request.params.id);
      for (const table of tables) floor.setPace(table, { tickMs: changes.tickMs ?? table.tickMs });
      response.json(viewOf(tournament, players));
    })
    .post("/tournaments/:id/go", organiser, (request, response) => {
      const tournament = running(request.params.id);
      const stage = tournament.heldStage();
      if (stage === null) throw new Refusal("not-now", "No stage is waiting for a go.");
      tournaments.update(tournament, { released: stage + 1 });
      director.review();
      response.json(viewOf(tournament, players));
    })
    .post("/tournaments/:id/cancel", organiser, (request, response) => {
      const tournament = running(request.params.id);
      const { reason } = bodyOf(request, rulingSchema);
      tournaments.update(tournament, { cancelled: true });
      store.logRuling({ kind: "cancel", subject: request.params.id, reason });
      director.review();
      response.json(viewOf(tournament, players));
    });
}
