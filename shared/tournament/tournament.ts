import { InputError } from "../errors.ts";
import { hashOf } from "../hash.ts";
import type { Steps } from "../steps.ts";
import { doubleElimination, singleElimination } from "./formats/elimination.ts";
import { groups } from "./formats/groups.ts";
import { roundRobin } from "./formats/round-robin.ts";
import { survival } from "./formats/survival.ts";
import { swiss } from "./formats/swiss.ts";
import type { FormatName } from "./formats/traits.ts";
import { placeOfKey } from "./keys.ts";
import { BREAK, Schedule } from "./schedule.ts";
import type { TournamentSpec } from "./spec.ts";
import { type Format, type Rank, type Table, tableOf } from "./standings.ts";
import { NO_DEPARTURES, type ReadyFixture, type Results, type TournamentState } from "./state.ts";
import { type Workings, without } from "./workings.ts";

/**
 * Each format, from version 1 up. A stored tournament is worked out again at every start, so whatever would pair, seat
 * or rank it differently is a new version at the end of the list, and the old ones must go on giving what they gave.
 * Version 2 of each differs from version 1 only where `Schedule.heedsAbsence` is asked.
 */
const formats: Record<FormatName, Format[]> = {
  groups: [groups, groups],
  "single-elimination": [singleElimination, singleElimination],
  "double-elimination": [doubleElimination, doubleElimination],
  "round-robin": [roundRobin, roundRobin],
  swiss: [swiss, swiss],
  survival: [survival, survival],
};

export const newestVersionOf = (format: FormatName) => formats[format].length;

export function formatOf({ format, formatVersion }: TournamentSpec): Format {
  const found = formats[format]?.[formatVersion - 1];
  if (found) return found;
  throw new InputError(
    `A tournament is in version ${formatVersion} of the format ${format}, which needs a newer Ringside.`,
  );
}

/** An earlier state of the same tournament, and the keys of the fixtures whose results have changed since. */
type Since = { state: TournamentState; changed: Iterable<string> };

const workingsOf = new WeakMap<TournamentState, Workings>();

/**
 * The whole tournament as far as these results take it. Any set of results will do, in any order. `since` makes no
 * difference to the state, but only the contests that have changed are then played again.
 */
export function tournamentState(
  spec: TournamentSpec,
  results: Results = new Map(),
  departures = NO_DEPARTURES,
  since?: Since,
): TournamentState {
  const earlier = since && without(workingsOf.get(since.state)!, since.changed);
  return stateOn(new Schedule(spec, results, departures, earlier));
}

function stateOn(schedule: Schedule): TournamentState {
  const rank = formatOf(schedule.spec)(schedule);
  const workings = schedule.close();
  const ready = ([] as ReadyFixture[]).concat(...workings.stages.map((stage) => stage.ready));
  const finished = ready.length === 0;
  const state = withTable(
    {
      stages: workings.stages.map(({ stage }) => stage),
      ready,
      pairings: schedule.pairings,
      out: new Set([...schedule.exits.keys()].map((position) => workings.draw.entrants[position]!)),
      finished,
    },
    schedule,
    rank,
  );
  workingsOf.set(state, workings);
  return state;
}

/** The table takes every result to work out, and play does not need it. So it waits until it is asked for. */
function withTable(progress: Omit<TournamentState, keyof Table>, schedule: Schedule, rank: Rank): TournamentState {
  let worked: Table | undefined;
  const table = () => (worked ??= tableOf(schedule, rank, progress.finished));
  return {
    ...progress,
    get columns() {
      return table().columns;
    },
    get standings() {
      return table().standings;
    },
    get champion() {
      return progress.finished ? table().champion : null;
    },
  };
}

/** `tournamentState` with no results, a few hundred contests at a time. */
export function* firstStateInSteps(spec: TournamentSpec): Steps<TournamentState> {
  for (let earlier: Workings | undefined; ; yield) {
    const schedule = new Schedule(spec, new Map(), NO_DEPARTURES, earlier);
    schedule.breaksAfter = 200;
    try {
      return stateOn(schedule);
    } catch (thrown) {
      if (thrown !== BREAK) throw thrown;
      earlier = schedule.close();
    }
  }
}

export const seedOf = ({ seed }: TournamentSpec, { seedLabel }: ReadyFixture) =>
  hashOf(`fixture ${seedLabel}:${seed}`).slice(0, 32);

/** Whether a fixture's seed must stay secret, since it or one that shares the seed has no result yet. */
export function isSealed({ stages }: TournamentState, key: string): boolean {
  const { stage, fixture } = placeOfKey(stages, key);
  return fixture !== undefined && (!fixture.result || (fixture.sharesSeed && !stage!.finished));
}
