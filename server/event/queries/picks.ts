import type { PickableTournament, PickersView, PickRow, PicksView, Split } from "../../../shared/event/picks.ts";
import { checksumOf } from "../../../shared/hash.ts";
import { searchKey } from "../../../shared/search.ts";
import { TRAITS } from "../../../shared/tournament/formats/traits.ts";
import type { Parts } from "../parts.ts";
import type { Entry } from "../picks/programme.ts";
import type { Tournament } from "../tournaments/tournament.ts";
import { namerOf, summaryOf } from "./tournament-view.ts";

// These are the same for every role. They know of a result only what the tournament's state does.

const TIPSTERS = 10;
const CLOSED = 30;

const NOTHING: PicksView = { open: [], openCount: 0, closed: [], tipsters: [], tipsterCount: 0, me: null };

/** Those that may have matches to pick, or have had picks. Newest first. */
export function pickable({ store, settings, tournaments, picks }: Parts): PickableTournament[] {
  const takesPicks = ({ status, record }: Tournament) =>
    store.picks.backers(record.id).size > 0 || (status === "running" && TRAITS[record.spec.format].contest !== "solo");
  return (settings.now.picks ? tournaments.list() : [])
    .filter(takesPicks)
    .map((tournament) => ({ ...summaryOf(tournament), open: picks.open(tournament).length }))
    .reverse();
}

/** `picker` is the caller's key. With `name`, only the open matches of those whose names contain it are listed. */
type PicksQuery = { picker?: string | undefined; name?: string | undefined; limit?: number | undefined };

export function picks(parts: Parts, id: string, { picker: key, name = "", limit = 20 }: PicksQuery = {}): PicksView {
  const { store, settings, tournaments, players, picks } = parts;
  const tournament = tournaments.find(id);
  if (!settings.now.picks) return NOTHING;
  const picker = key === undefined ? undefined : store.picks.withKey(key);
  const mine = picker ? store.picks.of(picker, id) : new Map<string, number>();
  const nameOf = namerOf(tournament, players);
  const rowOf = (entry: Entry): PickRow => {
    const { fixture, place, ifNeeded, winners } = entry;
    const match = tournament.matchOf(fixture)?.id ?? null;
    const split = splitOf(parts, tournament, entry, nameOf);
    return { ...split, fixture, place, ifNeeded, match, mine: mine.get(fixture) ?? null, winners };
  };

  const open = withName(picks.open(tournament), tournament, nameOf, name);
  const numberOf = ({ fixture }: Entry) => tournament.matchOf(fixture)?.number ?? Number.MAX_SAFE_INTEGER;
  const closed = [...mine.keys()]
    .flatMap((fixture) => (picks.hasBegun(tournament, fixture) && picks.entry(tournament, fixture)) || [])
    .filter(({ winners }) => winners !== null || !tournament.record.cancelled)
    .sort((a, b) => numberOf(b) - numberOf(a));
  const scores = picks.scores(tournament);
  return {
    open: open.slice(0, limit).map(rowOf),
    openCount: open.length,
    closed: closed.slice(0, CLOSED).map(rowOf),
    tipsters: [...scores.values()].slice(0, TIPSTERS).filter(({ right }) => right > 0),
    tipsterCount: scores.size,
    me: picker ? (scores.get(picker) ?? { nickname: picker.nickname, rank: null, right: 0, wrong: 0 }) : null,
    ...(key === undefined && { settled: settledOf(parts, tournament, nameOf) }),
  };
}

function settledOf({ store, picks }: Parts, tournament: Tournament, nameOf: NameOf): string {
  const closed = [...store.picks.backers(tournament.record.id).keys()]
    .filter((fixture) => picks.hasBegun(tournament, fixture))
    .map((fixture) => {
      const entry = picks.entry(tournament, fixture);
      return [fixture, tournament.matchOf(fixture)?.id, entry?.players.map(nameOf), entry?.winners];
    });
  return checksumOf(JSON.stringify([closed, store.picks.erasures, tournament.record.cancelled]));
}

/** `null` for a match that could never be picked, and while picks are off. */
export function split(parts: Parts, matchId: string): Split | null {
  const { settings, tournaments, matches, players, picks } = parts;
  const match = matches.find(matchId);
  if (!match.tournament || !settings.now.picks) return null;
  const tournament = tournaments.find(match.tournament);
  const entry = picks.entry(tournament, match.fixture!);
  return entry ? splitOf(parts, tournament, entry, namerOf(tournament, players)) : null;
}

export function pickers({ store }: Parts): PickersView {
  const all = store.picks.pickers();
  const counts = new Map<string, number>();
  for (const { address } of all) counts.set(address, (counts.get(address) ?? 0) + 1);
  const [busiest = null] = [...counts]
    .map(([address, count]) => ({ address, count }))
    .sort((a, b) => b.count - a.count);
  return { count: all.length, busiest };
}

type NameOf = (entrant: string) => string;

function splitOf({ store, picks }: Parts, tournament: Tournament, entry: Entry, nameOf: NameOf): Split {
  const backers = store.picks.backers(tournament.record.id).get(entry.fixture);
  return {
    players: entry.players.map(nameOf),
    counts: entry.players.map((_, seat) => backers?.[seat]?.size ?? 0),
    isOpen: picks.isOpen(tournament, entry),
  };
}

function withName(entries: readonly Entry[], { record }: Tournament, nameOf: NameOf, name: string): readonly Entry[] {
  const wanted = searchKey(name);
  if (wanted === "") return entries;
  const found = new Set(record.spec.entrants.filter((entrant) => searchKey(nameOf(entrant)).includes(wanted)));
  return entries.filter(({ players }) => players.some((entrant) => found.has(entrant)));
}
