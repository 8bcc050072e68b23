import type { NewTournamentRequest } from "../../../shared/event/requests.ts";
import type { PlanView, TournamentSummary, TournamentView } from "../../../shared/event/views.ts";
import type { Steps } from "../../../shared/steps.ts";
import { standingsCsv, standingsJson } from "../../../shared/tournament/export.ts";
import { outlineInSteps } from "../../../shared/tournament/outline.ts";
import { durationOf, planOf } from "../../../shared/tournament/plan.ts";
import { inSlices } from "../../net/slices.ts";
import type { Parts } from "../parts.ts";
import { requestOf } from "../terms.ts";
import { checkedSpecFor, recipeOf, specFor } from "../tournaments/draft.ts";
import { fieldOf } from "../tournaments/field.ts";
import { draftUpcoming } from "../tournaments/upcoming.ts";
import { contestViewer, namerOf, summaryOf, viewOf } from "./tournament-view.ts";

/** Newest first. */
export function tournaments({ tournaments }: Parts): TournamentSummary[] {
  return tournaments.list().map(summaryOf).reverse();
}

export function tournament(
  { tournaments, players }: Parts,
  id: string,
  stage?: number | "current" | "none",
): TournamentView {
  const found = tournaments.find(id);
  return { ...viewOf(found, players, stage), pause: found.status === "running" ? tournaments.pauseOf(found) : null };
}

/** The same with every stage's contests, as JSON in pieces: a round robin's can take megabytes. */
export function* tournamentJson(parts: Parts, id: string): Steps<Buffer[]> {
  const found = parts.tournaments.find(id);
  const [{ stages: _, ...head }, { stages }] = [tournament(parts, id, "none"), found.state];
  const contestOf = contestViewer(found, parts.players);
  const pieces = [Buffer.from(`${JSON.stringify(head).slice(0, -1)},"stages":[`)];
  for (const [at, stage] of stages.entries()) {
    yield;
    pieces.push(
      Buffer.from((at > 0 ? "," : "") + JSON.stringify({ ...stage, contests: stage.contests.map(contestOf) })),
    );
  }
  return [...pieces, Buffer.from("]}")];
}

/** Lays out a new tournament in slices, so that its plan or its start holds up no match. Gives the request to go on with. */
export async function prepareTournament(parts: Parts, request: NewTournamentRequest): Promise<NewTournamentRequest> {
  const { recipe, size } = intentOf(parts, request);
  const spec = specFor(recipe, size);
  await inSlices(outlineInSteps(spec));
  return { ...request, seed: spec.seed };
}

export function tournamentPlan(parts: Parts, request: NewTournamentRequest): PlanView {
  const { recipe, entrants, size } = intentOf(parts, request);
  const spec = checkedSpecFor(parts, recipe, size);
  return { entrants, ...planOf(spec), ...durationOf(parts.catalog.game(recipe.game), spec, requestOf(recipe.terms)) };
}

/** One that starts later is laid out as if all hand in. */
function intentOf(parts: Parts, request: NewTournamentRequest) {
  if (request.startAt) {
    const { record, expected, size } = draftUpcoming(parts, request, request.startAt);
    return { recipe: record, entrants: expected, size };
  }
  const recipe = recipeOf(parts, request);
  const entrants = parts.players.namesOf(fieldOf(parts, request));
  return { recipe, entrants, size: entrants.length };
}

export function standingsAsCsv({ tournaments, players }: Parts, id: string): string {
  const found = tournaments.find(id);
  return standingsCsv(found.state, namerOf(found, players));
}

export function standings({ tournaments, players }: Parts, id: string): TournamentView["standings"] {
  const found = tournaments.find(id);
  return standingsJson(found.state, namerOf(found, players));
}
