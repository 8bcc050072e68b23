import { Refusal } from "../../../shared/errors.ts";
import { checkTotal, isOutdated, newcomersOf, rowOf } from "../gradings/rows.ts";
import type { Parts } from "../parts.ts";

/** Grades again, on the same terms, each row that is outdated or incomplete, and those who have entered since. */
export function updateGrading(parts: Parts, id: string): void {
  const { store, gradings } = parts;
  const grading = gradings.find(id);
  if (grading.status === "running") throw new Refusal("not-now", "That grading has not finished yet.");
  const { game } = grading.plan;
  const rows = [...grading.rows];
  const isIncomplete = new Set(store.gradings.incompleteRows(id));
  const redone = [...rows.keys()].filter((at) => isIncomplete.has(at) || isOutdated(parts, rows[at]!, game));
  for (const at of redone) rows[at] = rowOf(parts, store.entrants.get(rows[at]!.entrant), game);
  rows.push(...newcomersOf(parts, grading).map((entrant) => rowOf(parts, entrant, game)));
  checkTotal(grading.plan, rows);
  store.gradings.reopen(id, rows, redone);
}

/** With its marks and replays, whether or not it has finished. */
export function eraseGrading({ store, gradings }: Parts, id: string): void {
  store.gradings.setStatus(gradings.find(id).id, "erased");
}
