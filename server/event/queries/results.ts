import {
  type MapRow,
  matchesIn,
  type OpponentRow,
  type RatingPoint,
  type ResultFilter,
  type ResultsView,
  type VersionRow,
} from "../../../shared/event/results.ts";
import type { MatchView } from "../../../shared/event/views.ts";
import type { Steps } from "../../../shared/steps.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Store } from "../../store/store.ts";
import type { Parts } from "../parts.ts";
import { outlineOf, stintsOf } from "../results/curve.ts";
import { type Entry, entrantKey, mapNameOf, newness, type Seat } from "../results/entry.ts";
import type { Meetings } from "../results/meetings.ts";
import { type Count, numbersBehind, type Page, talliesOf } from "../results/tallies.ts";

export async function results(parts: Parts, { id }: Entrant, name: string, filter: ResultFilter = {}) {
  const { store, catalog, ledger, ratings } = parts;
  const [game, owner] = [catalog.game(name).name, entrantKey(id)];
  return ledger.read(id, game, function* (entries): Steps<ResultsView> {
    const { total, versions, opponents, maps, meetings } = yield* talliesOf(entries, owner, filter);
    const rated = entries.filter(({ setting }) => setting.isRated);
    const stints = yield* stintsOf(rated, owner);
    const lastOf = new Map(stints.map(({ seat, last }) => [seat.version, last]));
    const skills = new Map(pointsAt(store, id, rated, [...lastOf.values()]).map((at) => [at.played, at.skill]));
    const { places, marks } = outlineOf(stints, filter.version);
    yield;
    return {
      total: total.tally,
      versions: versionRows(versions, meetings, (key) => skills.get(lastOf.get(key)!)),
      opponents: [...opponents]
        .map(([key, { seat, tally }]): OpponentRow => ({ key, ...opponentOf(parts, seat!, id), ...tally }))
        .sort((a, b) => b.lost - b.won - (a.lost - a.won) || matchesIn(b) - matchesIn(a)),
      maps: [...maps].map(mapRow).sort((a, b) => matchesIn(b) - matchesIn(a)),
      rating: { points: pointsAt(store, id, rated, places), marks, mending: ratings.isMending(game) },
    };
  });
}

/** `before` is a match's id. */
type ListQuery = ResultFilter & Omit<Page, "before"> & { before?: string };

/** The matches behind one of the figures, newest first. */
export async function resultMatches(parts: Parts, { id }: Entrant, game: string, { before, ...asked }: ListQuery) {
  const { store, catalog, matches, ledger, disclosure } = parts;
  const page = { ...asked, ...(before && { before: matches.find(before).number }) };
  return ledger.read(id, catalog.game(game).name, function* (entries): Steps<MatchView[]> {
    const numbers = yield* numbersBehind(entries, entrantKey(id), page);
    return numbers
      .flatMap((number) => store.matches.numbered(number) ?? [])
      .map((one) => disclosure.view(one, "public"));
  });
}

/** After so many of an entrant's rated matches. An older format's have none until they are rated again. */
function pointsAt(store: Store, entrant: number, rated: readonly Entry[], places: readonly number[]): RatingPoint[] {
  const numbers = places.map((played) => rated[played - 1]!.number);
  const points = store.ratings.points(entrant, numbers);
  return places.flatMap((played, at) => {
    const point = points.get(numbers[at]!);
    return point ? { played, ...point } : [];
  });
}

/** Newest first. Each version is set against the last one before it that has played. */
function versionRows(counts: Map<string, Count>, meetings: Meetings, skillOf: (key: string) => number | undefined) {
  const sorted = [...counts.values()].sort((a, b) => newness(b.seat!.bot) - newness(a.seat!.bot));
  return sorted.map(({ seat, tally }, at): VersionRow => {
    const { version: key, bot } = seat!;
    const older = bot.version === undefined ? undefined : sorted[at + 1]?.seat;
    const [skill, gain] = [skillOf(key), older && meetings.gain(seat!, older)];
    return { key, bot, ...tally, ...(skill !== undefined && { skill }), ...(gain && { gain }) };
  });
}

function opponentOf({ store }: Parts, { player }: Seat, own: number): Pick<OpponentRow, "name" | "kind"> {
  if ("house" in player) return { name: player.house, kind: "house" };
  const { name, removed } = store.entrants.get(player.entrant);
  return { name, kind: player.entrant === own ? "own" : removed ? "removed" : "entrant" };
}

function mapRow([key, { tally }]: [string, Count]): MapRow {
  const name = mapNameOf(key);
  return { key, ...(name && { name }), ...tally };
}
