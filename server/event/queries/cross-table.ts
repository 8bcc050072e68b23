import { Refusal } from "../../../shared/errors.ts";
import type { CrossSeries, CrossTableView } from "../../../shared/event/views.ts";
import type { Contest } from "../../../shared/tournament/state.ts";
import type { Parts } from "../parts.ts";
import type { Tournament } from "../tournaments/tournament.ts";
import { namerOf } from "./tournament-view.ts";

/** The same for every caller, as it is made from the tournament's state. */
export function crossTable({ tournaments, players }: Parts, id: string): CrossTableView {
  const tournament = tournaments.find(id);
  const { state, record } = tournament;
  if (record.spec.format !== "round-robin") throw new Refusal("not-found", "Only a round robin has a cross table.");
  const entrants = state.standings.map(({ entrant }) => entrant);
  const rows = new Map<string | null, number>(entrants.map((entrant, row) => [entrant, row]));
  const series = state.stages.flatMap(({ contests }, stage) =>
    contests
      .filter(({ kind }) => kind === "series")
      .map((contest): CrossSeries => {
        const [first, second] = contest.slots.map(({ entrant }) => rows.get(entrant)!);
        const [firstPoints, secondPoints] = contest.slots.map(({ points }) => points);
        const status = statusOf(tournament, contest);
        return [first!, second!, stage, status, firstPoints!, secondPoints!, rows.get(contest.winner) ?? null];
      }),
  );
  return { names: entrants.map(namerOf(tournament, players)), series };
}

function statusOf(tournament: Tournament, { status, fixtures }: Contest): CrossSeries[3] {
  if (status === "finished") return "finished";
  if (tournament.hasBegun(fixtures.at(-1)!.key)) return "live";
  return fixtures.length > 1 ? "begun" : "coming";
}
