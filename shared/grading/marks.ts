import { withFullStop } from "../code/problem.ts";
import type { SeatOutcome } from "../ranks.ts";
import { counted } from "../words.ts";
import type { Bout } from "./plan.ts";

/** How one match went for the hand-in. One that is `unplayed` could not be played, through no fault of its. */
export type GradedMatch = Bout & {
  seat: number;
  map: string | null;
  outcome: SeatOutcome | "unplayed";
  /** Its own, and the benchmark's. */
  scores?: [number, number];
  /** Its faults, and the turns in which it threw. */
  faults: number;
  /** It is then lost, whatever the score. */
  crashed?: true;
  benchmarkCrashed?: true;
  /** The first thing that went wrong. */
  problem?: string;
};

/** A row of the sheet, before it has played. `reason` starts its note, and says why it is missing or refused. */
export type Candidate = {
  name: string;
  status: "ok" | "missing" | "refused";
  reason?: string | undefined;
  version?: number | undefined;
  handedInAt?: string | undefined;
  /** It or a benchmark ran in the jail, on the clock, so its matches may go otherwise another time. */
  timed?: boolean | undefined;
  /** The hand-in that counts is no longer the one that was graded. */
  outdated?: true | undefined;
};

export const NOTHING_HANDED_IN = "There is no hand-in to grade.";

type Against = { bot: string } & Record<SeatOutcome, number>;

/** `crashed` and `unplayed` count matches. `note` says in a sentence or two what a teacher should look at. */
export type Mark = Omit<Candidate, "reason"> & {
  against: Against[];
  faults: number;
  crashed: number;
  unplayed: number;
  note: string;
};

export const inOrder = <Match extends Bout>(matches: readonly Match[]) =>
  matches.toSorted((a, b) => a.benchmark - b.benchmark || a.number - b.number);

export function markOf(
  { reason, ...candidate }: Candidate,
  benchmarks: readonly string[],
  played: readonly GradedMatch[],
): Mark {
  const matches = inOrder(played);
  const against = benchmarks.map((bot): Against => ({ bot, won: 0, drawn: 0, lost: 0 }));
  for (const { benchmark, outcome } of matches) if (outcome !== "unplayed") against[benchmark]![outcome]++;
  const crashed = matches.filter(({ crashed }) => crashed);
  const unplayed = matches.filter(({ outcome }) => outcome === "unplayed");
  const byDefault = matches.filter(({ benchmarkCrashed }) => benchmarkCrashed);
  const faulty = crashed[0] ?? matches.find(({ faults }) => faults > 0);
  const some = ({ length }: GradedMatch[]) => counted(length, "match", "matches");
  const notes = [
    candidate.outdated ? "It is not up to date: grade it again" : reason,
    crashed.length > 0 && `It crashed in ${some(crashed)}, counted as lost`,
    faulty?.problem,
    unplayed.length > 0 && `${some(unplayed)} could not be played: ${unplayed[0]!.problem}`,
    byDefault.length > 0 && `The benchmark crashed in ${some(byDefault)}`,
  ];
  return {
    ...candidate,
    against,
    faults: matches.reduce((sum, { faults }) => sum + faults, 0),
    crashed: crashed.length,
    unplayed: unplayed.length,
    note: notes.flatMap((note) => (note ? withFullStop(note) : [])).join(" "),
  };
}

/** The one word that marks a row. */
export function verdictOf({ status, outdated, crashed, unplayed }: Mark) {
  if (outdated) return "outdated";
  return unplayed > 0 ? "incomplete" : crashed > 0 ? "crashing" : status;
}

export const winsOf = ({ against }: Mark) => against.reduce((sum, { won }) => sum + won, 0);
