import { Refusal } from "../../../shared/errors.ts";
import type { GradedMatchView, GradingSummary, GradingView } from "../../../shared/event/gradings.ts";
import { inOrder, markOf } from "../../../shared/grading/marks.ts";
import { totalOf } from "../../../shared/grading/plan.ts";
import { marksCsv } from "../../../shared/grading/sheet.ts";
import type { Steps } from "../../../shared/replay/steps.ts";
import { inSlices } from "../../net/slices.ts";
import type { StoredGrading } from "../../store/gradings.ts";
import { isOutdated, newcomersOf } from "../gradings/rows.ts";
import type { Parts } from "../parts.ts";

/** Newest first. */
export function gradings(parts: Parts): GradingSummary[] {
  const ids = parts.store.gradings.ids("running", "finished").reverse();
  return ids.map((id) => summaryOf(parts, parts.gradings.find(id)));
}

export async function grading(parts: Parts, id: string): Promise<GradingView> {
  const found = parts.gradings.find(id);
  return {
    ...summaryOf(parts, found),
    seed: found.plan.seed,
    entrants: await inSlices(marksOf(parts, found)),
    newcomers: newcomersOf(parts, found).map(({ name }) => name),
  };
}

/** `linkTo` gives the address of a row's matches. */
export async function marksAsCsv(parts: Parts, id: string, linkTo: (row: number) => string): Promise<string> {
  const found = parts.gradings.find(id);
  if (found.status === "running")
    throw new Refusal("not-now", "That grading has not finished, so it has no sheet yet.");
  const marks = await inSlices(marksOf(parts, found));
  const rows = found.rows.map(({ entrant }, row) => {
    const mark = marks[row]!;
    return { mark, team: parts.store.entrants.teamOf(entrant), replays: mark.status === "ok" ? linkTo(row) : "" };
  });
  return marksCsv(found.plan, rows);
}

export function gradedMatches({ store, gradings }: Parts, id: string, row: number): GradedMatchView[] {
  if (!gradings.find(id).rows[row]) throw new Refusal("not-found", "That grading has no such row.");
  return inOrder(store.gradings.matchesOf(id, row));
}

export function gradedReplay({ store, gradings }: Parts, id: string, match: number): Buffer {
  const replay = store.gradings.replayOf(gradings.find(id).id, match);
  if (!replay) throw new Refusal("not-found", "That grading has no such replay.");
  return replay;
}

function summaryOf({ store, gradings }: Parts, grading: StoredGrading): GradingSummary {
  const { id, createdAt, status, plan, rows } = grading;
  const { game, benchmarks, matches, terms } = plan;
  return {
    ...{ id, game, createdAt, benchmarks, matches, terms },
    status: status === "running" ? status : "finished",
    played: store.gradings.countPlayed(id),
    total: totalOf(plan, rows),
    pause: gradings.pauseOf(grading),
  };
}

function* marksOf(parts: Parts, { id, plan, rows, jailedBenchmarks }: StoredGrading): Steps<GradingView["entrants"]> {
  const { entrants, gradings } = parts.store;
  const marks: GradingView["entrants"] = [];
  for (const [at, row] of rows.entries()) {
    const { entrant, submission, jail, ...candidate } = row;
    const timed = row.status === "ok" ? jail !== undefined || jailedBenchmarks.length > 0 : undefined;
    const { name } = entrants.get(entrant);
    const mark = markOf({ name, ...candidate, timed }, plan.benchmarks, gradings.matchesOf(id, at));
    yield void marks.push({ ...mark, ...(isOutdated(parts, row, plan.game) && { outdated: true }) });
  }
  return marks;
}
