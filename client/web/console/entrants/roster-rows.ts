import type { RosterRowView } from "../../../../shared/event/views.ts";
import { nameKey } from "../../../../shared/names.ts";

/** Whether a row of a roster's preview starts ticked, and what the organiser can do about it. */
type RowAdvice = { isTicked: boolean; advice?: string };

const BY_STATUS: Record<RosterRowView["status"], RowAdvice> = {
  new: { isTicked: true },
  member: { isTicked: true },
  entered: { isTicked: true, advice: "Already entered." },
  renamed: { isTicked: false, advice: "Tick it to add a second entrant." },
  removed: { isTicked: false, advice: "Tick it to enter it afresh." },
  doubtful: { isTicked: false },
  refused: { isTicked: false },
};

const NAMESAKE = "If this is another person, change the name in the file.";
const AMBIGUOUS = "Already entered, and a later row has this name too. Tick the row that is theirs.";

/** By row number. */
export function adviceOn(rows: RosterRowView[]): Map<number, RowAdvice> {
  const firstRows = new Map<string, RosterRowView>();
  const advice = new Map<number, RowAdvice>();
  for (const row of rows) {
    const first = firstRows.get(nameKey(row.name));
    if (!first) firstRows.set(nameKey(row.name), row);
    const isNamesake = first !== undefined && row.status === "doubtful";
    advice.set(row.row, isNamesake ? { isTicked: false, advice: NAMESAKE } : BY_STATUS[row.status]);
    // The first row may be the newcomer's, whose id and e-mail address would then go with the other's link and marks.
    if (isNamesake && first.status === "entered") advice.set(first.row, { isTicked: false, advice: AMBIGUOUS });
  }
  return advice;
}
