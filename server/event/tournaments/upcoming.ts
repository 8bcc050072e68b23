import { InputError, Refusal } from "../../../shared/errors.ts";
import { inUtc } from "../../../shared/event/moment.ts";
import type { NewTournamentRequest } from "../../../shared/event/requests.ts";
import { quote } from "../../../shared/input.ts";
import { checkEntrantCount } from "../../../shared/tournament/check.ts";
import { outlineInSteps } from "../../../shared/tournament/outline.ts";
import type { Catalog } from "../../games/catalog.ts";
import { type EventTime, momentOf } from "../../match/referee/time.ts";
import { inASlice, inSlices } from "../../net/slices.ts";
import { newId } from "../../secrets.ts";
import type { Player } from "../../store/match-record.ts";
import type { UpcomingRecord } from "../../store/upcoming.ts";
import { draftTournament, recipeOf, specFor } from "./draft.ts";
import { expectedIn, type FieldParts, handedInFieldOf } from "./field.ts";

// A tournament that is set to start at a time, from its setting to its start.

export type UpcomingParts = FieldParts & { catalog: Catalog; time: EventTime };

export function findUpcoming({ store, tournaments }: UpcomingParts, id: string): UpcomingRecord {
  const [record, begun] = [store.upcoming.get(id), tournaments.get(id)];
  if (record) return record;
  if (begun) throw new Refusal("not-now", `${begun.record.name} has started already.`);
  throw new Refusal("not-found", `There is no upcoming tournament ${quote(id)}.`);
}

export function checkStartTime({ time }: UpcomingParts, startAt: string): void {
  const now = momentOf(time);
  if (startAt < now) throw new InputError(`That time has passed: the server's clock stands at ${inUtc(now)}.`);
}

/** `size` is what it is checked and planned for: all who are `expected`, or the fewest that can play if few have joined. */
export function draftUpcoming(parts: UpcomingParts, request: NewTournamentRequest, startAt: string) {
  checkStartTime(parts, startAt);
  const recipe = recipeOf(parts, request);
  const named = request.entrants && parts.players.named(request.entrants, recipe.game);
  if (named) checkEntrantCount(named.length);
  const chosen = named?.map((player) => (player.kind === "house" ? player.bot : player.entrant));
  const record: UpcomingRecord = { ...recipe, id: newId(), startAt, chosen };
  const expected = expectedIn(parts, record).slice(0, recipe.top);
  const fewest = named || recipe.top ? 2 : Math.max(2, parts.catalog.game(recipe.game).seats.min);
  return { record, expected, size: Math.max(expected.length, fewest) };
}

/** Why it cannot start with so few. */
export function shortageOf(players: readonly Player[]): string | null {
  if (players.length >= 2) return null;
  return `A tournament takes at least 2 entrants, and ${players.length === 0 ? "none has" : "only 1 has"} a hand-in that counts.`;
}

/** Lays it out in slices, so that its start holds up no match. The outline is at hand for as long as the answer is kept. */
export async function prepareStart(parts: UpcomingParts, record: UpcomingRecord, asOf: string): Promise<unknown> {
  const { players } = await inASlice(() => handedInFieldOf(parts, record, asOf));
  return shortageOf(players) ?? inSlices(outlineInSteps(specFor(record, players.length)));
}

/** In one transaction with its leaving the upcoming ones, so that it starts exactly once. */
export function start(parts: UpcomingParts, record: UpcomingRecord, asOf: string): void {
  const { store, tournaments } = parts;
  tournaments.checkRoom();
  const { players } = handedInFieldOf(parts, record, asOf);
  const shortage = shortageOf(players);
  if (shortage) throw new Refusal("not-now", shortage);
  const draft = draftTournament(parts, record, players, record.id);
  store.db.transaction(() => {
    tournaments.add(draft);
    store.upcoming.remove(record.id);
  });
}
