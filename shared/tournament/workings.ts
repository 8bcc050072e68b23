import { numbersOfKey } from "./keys.ts";
import type { Contest, Origin, Position, ReadyFixture, Stage } from "./state.ts";
import type { Earned } from "./tallies.ts";

// How a state was worked out. Each piece is kept with all that it follows from, and is never changed, so the next state
// can take over whichever pieces still hold.

/** Who fills a slot, if that is known yet, and from where. `hasPlayed` is whether it was there for a match on its way. */
export type Arrival = { position: Position | null; from: Origin | null; hasPlayed: boolean };

type Worked = { given: readonly unknown[]; outcome: unknown };

export type WorkedContest = {
  arrivals: readonly Arrival[];
  contest: Contest;
  outcome: unknown;
  ready: ReadyFixture | undefined;
  /** Of each seat of each match, in order. */
  earnings: Earned[];
  /** While it waits: what was played here before a ruling, and comes back if the same entrants do. */
  displaced: WorkedContest | undefined;
};

type WorkedStage = {
  stage: Stage;
  contests: (WorkedContest | undefined)[];
  ready: ReadyFixture[];
  /** If it was played as one piece. */
  whole: Worked | undefined;
};

export type Workings = {
  /** These three are by position. */
  draw: { entrants: string[]; positions: Position[]; lots: number[] };
  stages: WorkedStage[];
  /** What the format had the schedule `recall`, in order. */
  recalled: Worked[];
};

/** Without the pieces that asked for the results of these fixtures. */
export function without(workings: Workings, keys: Iterable<string>): Workings {
  const stages = [...workings.stages];
  for (const key of keys) {
    const { stage, contest } = numbersOfKey(key);
    const worked = workings.stages[stage - 1];
    if (!worked?.contests[contest - 1]) continue;
    if (stages[stage - 1] === worked)
      stages[stage - 1] = { ...worked, contests: [...worked.contests], whole: undefined };
    stages[stage - 1]!.contests[contest - 1] = undefined;
  }
  return { ...workings, stages };
}

export const areSame = <T>(a: readonly T[], b: readonly T[], isSame: (a: T, b: T) => boolean = Object.is) =>
  a.length === b.length && a.every((item, at) => isSame(item, b[at]!));

export const isSameArrival = (a: Arrival, b: Arrival) =>
  a === b ||
  (a.position === b.position &&
    a.hasPlayed === b.hasPlayed &&
    a.from?.contest === b.from?.contest &&
    a.from?.take === b.from?.take);
