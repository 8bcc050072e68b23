import { InputError } from "../errors.ts";
import { doubleElimination, singleElimination } from "./formats/elimination.ts";
import { groups } from "./formats/groups.ts";
import { roundRobin } from "./formats/round-robin.ts";
import { survival } from "./formats/survival.ts";
import { swiss } from "./formats/swiss.ts";
import type { FormatName } from "./formats/traits.ts";
import { Schedule } from "./schedule.ts";
import type { TournamentSpec } from "./spec.ts";
import { type Format, tableOf } from "./standings.ts";
import { NO_DEPARTURES, type Results, type TournamentState } from "./state.ts";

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

/** The whole tournament as far as these results take it. Any set of results will do, in any order. */
export function tournamentState(
  spec: TournamentSpec,
  results: Results = new Map(),
  departures = NO_DEPARTURES,
): TournamentState {
  const schedule = new Schedule(spec, results, departures);
  const ranking = formatOf(spec)(schedule);
  schedule.close();
  const { stages, ready, pairings } = schedule;
  const finished = ready.length === 0;
  return { stages, ready, pairings, ...tableOf(schedule, ranking, finished), finished };
}
