import {
  type MapRow,
  matchesIn,
  type OpponentRow,
  type ResultFilter,
  type ResultsView,
  type VersionRow,
} from "../../../shared/event/results.ts";
import type { MatchView } from "../../../shared/event/views.ts";
import type { Steps } from "../../../shared/replay/steps.ts";
import type { Entrant } from "../../store/entrants.ts";
import type { Parts } from "../parts.ts";
import { outlineOf, stintsOf } from "../results/curve.ts";
import { entrantKey, mapNameOf, newness, type Seat } from "../results/entry.ts";
import type { Meetings } from "../results/meetings.ts";
import { type Count, numbersBehind, type Page, talliesOf } from "../results/tallies.ts";

export async function results(parts: Parts, { id }: Entrant, name: string, filter: ResultFilter = {}) {
  const { store, catalog, ledger, ratings } = parts;
  const [game, owner] = [catalog.game(name).name, entrantKey(id)];
  return ledger.read(id, game, function* (entries): Steps<ResultsView> {
    const { total, versions, opponents, maps, meetings } = yield* talliesOf(entries, owner, filter);
    const stints = yield* stintsOf(entries, owner);
    const lastOf = new Map(stints.map(({ seat, last }) => [seat.version, last]));
    const skills = new Map(store.ratings.points(game, id, [...lastOf.values()]).map((at) => [at.played, at.skill]));
    const { places, marks } = outlineOf(stints, filter.version);
    yield;
    return {
      total: total.tally,
      versions: versionRows(versions, meetings, (key) => skills.get(lastOf.get(key)!)),
      opponents: [...opponents]
        .map(([key, { seat, tally }]): OpponentRow => ({ key, ...opponentOf(parts, seat!, id), ...tally }))
        .sort((a, b) => b.lost - b.won - (a.lost - a.won) || matchesIn(b) - matchesIn(a)),
      maps: [...maps].map(mapRow).sort((a, b) => matchesIn(b) - matchesIn(a)),
      rating: { points: store.ratings.points(game, id, places), marks, mending: ratings.isMending(game) },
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
