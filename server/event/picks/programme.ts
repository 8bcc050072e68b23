import type { PickRow } from "../../../shared/event/picks.ts";
import { fixtureAfter } from "../../../shared/tournament/contest.ts";
import { placeOfKey } from "../../../shared/tournament/keys.ts";
import type { Contest, FixtureResult, Stage, TournamentState } from "../../../shared/tournament/state.ts";

/** A match that has been or can be picked. `players` are the tournament's entrants, by seat. */
export type Entry = Pick<PickRow, "fixture" | "place" | "ifNeeded" | "players" | "winners"> & {
  /** For one that is not due yet: the fixture that it would follow. */
  after?: string;
};

// A result leaves all other contests as the objects that they were, and in a league all other stages.
const byContest = new WeakMap<Contest, Entry[]>();
const undecidedByStage = new WeakMap<Stage, Entry[]>();

export function entryOf({ stages }: TournamentState, bestOf: number, fixture: string): Entry | undefined {
  const { stage, contest } = placeOfKey(stages, fixture);
  return contest && entriesIn(stage!, contest, bestOf).find((entry) => entry.fixture === fixture);
}

/** In the order of play. */
export function undecidedIn(stage: Stage, bestOf: number): Entry[] {
  if (!undecidedByStage.has(stage)) {
    const playing = stage.contests.filter(({ kind, status }) => status === "playing" && kind !== "solo");
    const entries = playing.flatMap((contest) => entriesIn(stage, contest, bestOf));
    undecidedByStage.set(
      stage,
      entries.filter(({ winners }) => winners === null),
    );
  }
  return undecidedByStage.get(stage)!;
}

function entriesIn({ title }: Stage, contest: Contest, bestOf: number): Entry[] {
  if (!byContest.has(contest)) byContest.set(contest, entriesOf(contest, title, bestOf));
  return byContest.get(contest)!;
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
