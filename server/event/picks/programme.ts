import type { PickRow } from "../../../shared/event/picks.ts";
import { fixtureAfter } from "../../../shared/tournament/contest.ts";
import type { Contest, FixtureResult, TournamentState } from "../../../shared/tournament/state.ts";

/** A match that has been or can be picked. `players` are the tournament's entrants, by seat. */
export type Entry = Pick<PickRow, "fixture" | "place" | "ifNeeded" | "players" | "winners"> & {
  /** For one that is not due yet: the fixture that it would follow. */
  after?: string;
};

/** All that picks need of a tournament's state. Both are in the order of play. */
export type Programme = { entries: Map<string, Entry>; undecided: Entry[] };

export function programmeOf({ stages }: TournamentState, bestOf: number): Programme {
  const all = stages.flatMap(({ title, contests }) => contests.flatMap((contest) => entriesOf(contest, title, bestOf)));
  return {
    entries: new Map(all.map((entry) => [entry.fixture, entry])),
    undecided: all.filter(({ winners }) => winners === null),
  };
}

/** A series' next match starts as soon as the last has ended, so it is listed while that one is undecided. */
function entriesOf({ id, kind, fixtures, length }: Contest, stage: string, bestOf: number): Entry[] {
  if (kind === "solo") return [];
  const entries = fixtures.map(({ key, players, playOff, result }, at): Entry => {
    const place = { stage, match: at + 1, playOff };
    return { fixture: key, place, ifNeeded: false, players, winners: result && winnersOf(result) };
  });
  const due = entries.at(-1);
  if (due?.winners !== null || entries.length >= bestOf) return entries;
  const match = entries.length + 1;
  const { key: fixture, players } = fixtureAfter(id, fixtures);
  const next = { fixture, place: { ...due.place, match }, players, winners: null };
  return [...entries, { ...next, ifNeeded: match > length.min, after: due.fixture }];
}

/** Those who played and came first, unless they beat nobody who played. */
function winnersOf({ ranks, forfeits = [] }: FixtureResult): number[] {
  const played = [...ranks.keys()].filter((seat) => !forfeits.includes(seat));
  const best = Math.min(...played.map((seat) => ranks[seat]!));
  const winners = played.filter((seat) => ranks[seat] === best);
  return winners.length < played.length ? winners : [];
}
