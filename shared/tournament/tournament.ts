import { doubleElimination, singleElimination } from "./formats/elimination.ts";
import { groups } from "./formats/groups.ts";
import { roundRobin } from "./formats/round-robin.ts";
import { survival } from "./formats/survival.ts";
import { swiss } from "./formats/swiss.ts";
import type { FormatName } from "./formats/traits.ts";
import { Schedule } from "./schedule.ts";
import type { TournamentSpec } from "./spec.ts";
import { type Format, tableOf } from "./standings.ts";
import type { Results, TournamentState } from "./state.ts";

const formats: Record<FormatName, Format> = {
  groups,
  "single-elimination": singleElimination,
  "double-elimination": doubleElimination,
  "round-robin": roundRobin,
  swiss,
  survival,
};

/** The whole tournament as far as these results take it. Any set of results will do, in any order. */
export function tournamentState(spec: TournamentSpec, results: Results = new Map()): TournamentState {
  const schedule = new Schedule(spec, results);
  const ranking = formats[spec.format](schedule);
  schedule.close();
  const { stages, ready } = schedule;
  const finished = ready.length === 0;
  return { stages, ready, ...tableOf(schedule, ranking, finished), finished };
}
