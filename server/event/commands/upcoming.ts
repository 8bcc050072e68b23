import { Refusal } from "../../../shared/errors.ts";
import type { NewTournamentRequest } from "../../../shared/event/requests.ts";
import type { Parts } from "../parts.ts";
import { checkedSpecFor } from "../tournaments/draft.ts";
import { checkStartTime, draftUpcoming, findUpcoming, start } from "../tournaments/upcoming.ts";

const UPCOMING_LIMIT = 64;

/** Gives the id that the tournament has before and after its start. */
export function scheduleTournament(parts: Parts, request: NewTournamentRequest, startAt: string): string {
  if (parts.store.upcoming.list().length >= UPCOMING_LIMIT) {
    throw new Refusal("too-many", `At most ${UPCOMING_LIMIT} tournaments can be set to start later.`);
  }
  const { record, size } = draftUpcoming(parts, request, startAt);
  checkedSpecFor(parts, record, size);
  parts.store.upcoming.save(record);
  return record.id;
}

export function moveUpcoming(parts: Parts, id: string, startAt: string): void {
  const record = findUpcoming(parts, id);
  checkStartTime(parts, startAt);
  parts.store.upcoming.save({ ...record, startAt });
}

/** With the hand-ins as they stood `asOf` a time, whatever its own is. */
export function startUpcoming(parts: Parts, id: string, asOf: string): void {
  start(parts, findUpcoming(parts, id), asOf);
}

export function callOffUpcoming(parts: Parts, id: string): void {
  const { upcoming } = parts.store;
  const { name } = findUpcoming(parts, id);
  const seeded = upcoming.list().find(({ seeding }) => seeding === id);
  if (seeded) throw new Refusal("not-now", `${seeded.name} is seeded from ${name}, so call that off first.`);
  upcoming.remove(id);
}
