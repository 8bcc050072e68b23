import { Refusal } from "../../../shared/errors.ts";
import type { GradedMatchView, GradingSummary, GradingView } from "../../../shared/event/gradings.ts";
import { inOrder, markOf } from "../../../shared/grading/marks.ts";
import { totalOf } from "../../../shared/grading/plan.ts";
import { marksCsv } from "../../../shared/grading/sheet.ts";
import type { Steps } from "../../../shared/steps.ts";
import { inSlices } from "../../net/slices.ts";
import type { StoredGrading } from "../../store/gradings.ts";
import { isOutdated, missingRow, newcomersOf, whyMissing } from "../gradings/rows.ts";
import type { Parts } from "../parts.ts";

/** Newest first. */
export function gradings(parts: Parts): GradingSummary[] {
  const ids = parts.store.gradings.ids().reverse();
  return ids.map((id) => summaryOf(parts, parts.gradings.find(id)));
}

export async function grading(parts: Parts, id: string): Promise<GradingView> {
  const found = parts.gradings.find(id);
  const summary = summaryOf(parts, found);
  const marks = await inSlices(marksOf(parts, found));
  return { ...summary, seed: found.plan.seed, entrants: marks.map(({ entrant, ...mark }) => mark) };
}

/** `linkTo` gives the address of a row's matches. */
export async function marksAsCsv(parts: Parts, id: string, linkTo: (row: number) => string): Promise<string> {
  const found = parts.gradings.find(id);
  if (found.status === "running") {
    throw new Refusal("not-now", "That grading has not finished, so it has no sheet yet.");
  }
  const rows = (await inSlices(marksOf(parts, found))).map(({ entrant, row, ...mark }) => {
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
    ...{ id, game, createdAt, status, benchmarks, matches, terms },
    played: store.gradings.countPlayed(id),
    total: totalOf(plan, rows),
    pause: gradings.pauseOf(grading),
  };
}

type EntrantMark = GradingView["entrants"][number] & { entrant: number };

/** One who has entered since has a row with nothing in it, and one who was removed has none. */
function* marksOf(parts: Parts, grading: StoredGrading): Steps<EntrantMark[]> {
  const { entrants, gradings } = parts.store;
  const { id, plan, rows, jailedBenchmarks } = grading;
  const newcomers = newcomersOf(parts, grading).map(missingRow);
  const marks: EntrantMark[] = [];
  for (const [at, row] of [...rows, ...newcomers].entries()) {
    const { entrant, submission, jail, ...candidate } = row;
    const { name, removed } = entrants.get(entrant);
    if (removed) continue;
    const timed = row.status === "ok" ? jail !== undefined || jailedBenchmarks.length > 0 : undefined;
    const outdated = isOutdated(parts, row, plan.game) || undefined;
    const reason = row.status === "missing" ? whyMissing(parts, entrants.get(entrant), plan.game) : row.reason;
    const mark = markOf({ name, ...candidate, reason, timed, outdated }, plan.benchmarks, gradings.matchesOf(id, at));
    yield void marks.push({ ...mark, entrant, row: at });
  }
  return marks;
}
