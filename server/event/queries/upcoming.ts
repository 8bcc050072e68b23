import { InputError } from "../../../shared/errors.ts";
import type { UpcomingSummary, UpcomingView } from "../../../shared/event/upcoming.ts";
import { momentOf } from "../../match/referee/time.ts";
import type { Player } from "../../store/match-record.ts";
import type { UpcomingRecord } from "../../store/upcoming.ts";
import type { Parts } from "../parts.ts";
import { handedInFieldOf } from "../tournaments/field.ts";
import { findUpcoming, prepareStart, shortageOf } from "../tournaments/upcoming.ts";

function summaryOf({ id, name, game, settings, startAt }: UpcomingRecord): UpcomingSummary {
  return { id, name, game, format: settings.format, startAt };
}

/** Soonest first. */
export const upcoming = ({ store }: Parts): UpcomingSummary[] => store.upcoming.list().map(summaryOf);

/** For the organiser alone, as it tells of extensions. */
export function upcomingTournament(parts: Parts, id: string): UpcomingView {
  const { store, settings, players, dueDates, timetable } = parts;
  const record = findUpcoming(parts, id);
  const { field, leftOut, doubt } = forecastOf(parts, record);
  const isExtended = (player: Player) => {
    const dueAt = "entrant" in player && dueDates.dueAtOf(store.entrants.get(player.entrant));
    return dueAt && dueAt !== settings.now.dueAt && dueAt > record.startAt;
  };
  return {
    ...summaryOf(record),
    entrants: players.namesOf(field),
    leftOut: players.namesOf(leftOut),
    extended: players.namesOf([...field, ...leftOut].filter(isExtended)),
    obstacle: timetable.obstacleOf(record) ?? doubt,
  };
}

function forecastOf(
  parts: Parts,
  record: UpcomingRecord,
): { field: Player[]; leftOut: Player[]; doubt: string | null } {
  try {
    const { players: field, leftOut } = handedInFieldOf(parts, record, record.startAt);
    return { field, leftOut, doubt: shortageOf(field) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { field: [], leftOut: [], doubt: error.message };
  }
}

/** Before the organiser starts it: waits for the hand-ins that are being checked. Gives the moment that they are as of. */
export async function prepareUpcoming(parts: Parts, id: string): Promise<string> {
  const [record, now] = [findUpcoming(parts, id), momentOf(parts.time)];
  await parts.uploads.settledBy(now);
  await prepareStart(parts, record, now);
  return now;
}
