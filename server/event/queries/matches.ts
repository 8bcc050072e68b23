import { Refusal } from "../../../shared/errors.ts";
import type { SeatForm } from "../../../shared/event/screen.ts";
import type { MatchView } from "../../../shared/event/views.ts";
import type { FailedTurn, Note } from "../../../shared/match/notes.ts";
import { isPlayedOut } from "../../../shared/match/result.ts";
import type { NoteRange } from "../../store/journals.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { MatchFilter } from "../../store/matches.ts";
import type { Caller } from "../access/authenticator.ts";
import { clearanceOf } from "../access/disclosure.ts";
import type { Parts } from "../parts.ts";
import { formOf } from "../projector/form.ts";

/** `entrant` is a name, and `before` a match's id. */
type MatchQuery = Pick<MatchFilter, "status" | "purpose" | "game" | "tournament" | "boss"> & {
  entrant?: string;
  before?: string;
  limit?: number;
};

/** Newest first. */
export function matches(parts: Parts, { role }: Caller, request: MatchQuery = {}): MatchView[] {
  const { status, entrant, before, limit = 200, ...filter } = request;
  const clearance = clearanceOf(role);
  const found = parts.store.matches.list(
    {
      ...filter,
      [clearance === "public" ? "publicStatus" : "status"]: status,
      ...(entrant && { entrant: parts.players.entrantNamed(entrant).id }),
      ...(before && { before: parts.matches.find(before).number }),
    },
    limit,
  );
  return found.map((one) => parts.disclosure.view(one, clearance));
}

export function match({ matches, disclosure }: Parts, { role }: Caller, id: string): MatchView {
  return disclosure.view(matches.find(id), clearanceOf(role));
}

export const matchForm = (parts: Parts, id: string): SeatForm[] => formOf(parts, parts.matches.find(id));

export async function replay({ matches, replays, disclosure }: Parts, { role }: Caller, id: string) {
  const [found, clearance] = [matches.find(id), clearanceOf(role)];
  const status = disclosure.status(found, clearance);
  if (status === "queued" || status === "running") {
    throw new Refusal("not-now", "A match has a replay once it has ended.");
  }
  const file = isPlayedOut(found.result!) ? await replays.of(found) : undefined;
  if (!file) throw new Refusal("not-found", "That match was not played to its end, so it has no replay.");
  if (disclosure.isSealed(found, clearance)) {
    throw new Refusal("not-now", "The replay is sealed until every match on its seed has ended.");
  }
  return { game: found.game, ...file };
}

export const privateSeats = ({ matches, disclosure }: Parts, caller: Caller, id: string): number[] =>
  disclosure.privateSeats(matches.find(id), caller);

/** Each is read only when it is taken, as a match may have tens of megabytes of them. */
export function notes(
  { store, matches, disclosure }: Parts,
  caller: Caller,
  id: string,
  range: NoteRange,
): Iterable<Note> {
  const found = matches.find(id);
  return store.journals.notes(found.number, disclosure.privateSeats(found, caller), range);
}

export function failedTurns(
  { store, matches, disclosure }: Parts,
  caller: Caller,
  id: string,
  from: number,
): FailedTurn[] {
  const found = matches.find(id);
  return store.journals.failedTurns(found.number, disclosure.privateSeats(found, caller), from);
}

/** A match's journal as far as the caller may know it, from now on. It is the same for all who get the same `key`. */
export function journal({ store, players, matches, replays, disclosure }: Parts, { role }: Caller, id: string) {
  const { number, audience, players: seated } = matches.find(id);
  const clearance = audience === "live" ? "public" : clearanceOf(role);
  /** An old trial may be erased while it is being watched. */
  function ask<T>(question: (match: MatchRecord) => T, ifErased: T): T {
    const now = store.matches.get(id);
    return now ? question(now) : ifErased;
  }
  function statusOf(now: MatchRecord): MatchRecord["status"] {
    const status = disclosure.status(now, clearance);
    return status === "running" && disclosure.rounds(now, clearance) === null ? "queued" : status;
  }
  return {
    key: `${id}:${clearance}`,
    spec: () => store.matches.specOf({ number }),
    players: () => players.namesOf(seated),
    status: () => ask(statusOf, "void"),
    rounds: () => ask((now) => disclosure.rounds(now, clearance) ?? 0, 0),
    entries: (from: number, to: number) => replays.entries({ id, number }, from, to),
    result: () => ask((now) => disclosure.result(now, clearance), null),
    pause: () => ask((now) => disclosure.pause(now, clearance), null),
  };
}
