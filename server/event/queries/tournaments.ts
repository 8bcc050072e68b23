import type { NewTournamentRequest } from "../../../shared/event/requests.ts";
import type { PlanView, TournamentSummary, TournamentView } from "../../../shared/event/views.ts";
import { standingsCsv, standingsJson } from "../../../shared/tournament/export.ts";
import { durationOf, planOf } from "../../../shared/tournament/plan.ts";
import type { Parts } from "../parts.ts";
import { requestOf } from "../terms.ts";
import { draftTournament } from "../tournaments/draft.ts";
import { namerOf, summaryOf, viewOf } from "./tournament-view.ts";

/** Newest first. */
export function tournaments({ tournaments }: Parts): TournamentSummary[] {
  return tournaments.list().map(summaryOf).reverse();
}

export function tournament({ tournaments, players }: Parts, id: string, stage?: number | "current"): TournamentView {
  const found = tournaments.find(id);
  return { ...viewOf(found, players, stage), pause: found.status === "running" ? tournaments.pauseOf(found) : null };
}

export function tournamentPlan(parts: Parts, request: NewTournamentRequest): PlanView {
  const { game, spec, terms, players } = draftTournament(parts, request);
  const duration = durationOf(parts.catalog.game(game), spec, requestOf(terms));
  return { entrants: parts.players.namesOf(players), ...planOf(spec), ...duration };
}

export function standingsAsCsv({ tournaments, players }: Parts, id: string): string {
  const found = tournaments.find(id);
  return standingsCsv(found.state, namerOf(found, players));
}

export function standings({ tournaments, players }: Parts, id: string): TournamentView["standings"] {
  const found = tournaments.find(id);
  return standingsJson(found.state, namerOf(found, players));
}
