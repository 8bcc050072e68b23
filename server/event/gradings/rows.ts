import { InputError } from "../../../shared/errors.ts";
import { inUtc } from "../../../shared/event/moment.ts";
import { NOTHING_HANDED_IN } from "../../../shared/grading/marks.ts";
import { totalOf } from "../../../shared/grading/plan.ts";
import { momentOf } from "../../match/referee/time.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { GradingRecord, GradingRow } from "../../store/gradings.ts";
import type { Parts } from "../parts.ts";

/** The most matches of all rows together, so that a sheet is quick to add up. */
const TOTAL_LIMIT = 25_000;

export const missingRow = ({ id }: Entrant): GradingRow => ({ entrant: id, status: "missing" });

/** As things stand now, since a teacher must tell a zero from one who still has time. */
export function whyMissing({ store, dueDates, time }: Parts, entrant: Entrant, game: string): string {
  const dueAt = dueDates.dueAtOf(entrant);
  const handedIn = [...entrant.bots.keys()].filter((one) => store.submissions.lastVersion(entrant, one));
  if (dueAt && dueAt >= momentOf(time)) return `It has no hand-in yet, and is due at ${inUtc(dueAt)}.`;
  if (handedIn.includes(game)) return "Its versions all came after its due time.";
  if (handedIn.length > 0) return `Its hand-in is for ${handedIn.join(" and ")}.`;
  return entrant.bots.has(game) ? "Its bot only connected, and was never handed in." : NOTHING_HANDED_IN;
}

/** With the hand-in that counts now. */
export function rowOf({ store, dueDates, jails }: Parts, entrant: Entrant, game: string): GradingRow {
  const handIn = dueDates.handInOf(entrant, game);
  if (!handIn) return missingRow(entrant);
  const row = { entrant: entrant.id, submission: handIn.id, version: handIn.version, handedInAt: handIn.at };
  const jail = store.submissions.jailOf(handIn.id);
  const reason = jail && jails.whyNot(jail);
  return reason ? { ...row, status: "refused", reason } : { ...row, status: "ok", jail };
}

/** Whether another hand-in counts by now, or one that could not be run now can. */
export function isOutdated(parts: Parts, row: GradingRow, game: string): boolean {
  const { submission, status } = rowOf(parts, parts.store.entrants.get(row.entrant), game);
  return submission !== row.submission || (status === "ok" && row.status !== "ok");
}

/** Those who have entered since a grading of everyone began. */
export function newcomersOf({ store }: Parts, { rows, isOfEveryone }: GradingRecord): Entrant[] {
  const graded = new Set(rows.map(({ entrant }) => entrant));
  return isOfEveryone ? store.entrants.list().filter(({ id }) => !graded.has(id)) : [];
}

export function checkTotal(plan: GradingRecord["plan"], rows: readonly GradingRow[]): void {
  const total = totalOf(plan, rows);
  if (total <= TOTAL_LIMIT) return;
  const [asked, limit] = [total, TOTAL_LIMIT].map((count) => count.toLocaleString("en"));
  throw new InputError(`That is ${asked} matches, over the limit of ${limit}; "ringside grade" takes more.`);
}
