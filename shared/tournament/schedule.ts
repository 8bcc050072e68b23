import { createRandom } from "../random.ts";
import { Field } from "./field.ts";
import { keyOf } from "./keys.ts";
import type { TournamentSpec } from "./spec.ts";
import type { Contest, Departures, Position, Results, Stage } from "./state.ts";
import { type Earned, earningsOf } from "./tallies.ts";
import { type Arrival, areSame, isSameArrival, type WorkedContest, type Workings } from "./workings.ts";

export const entering = (position: Position | null): Arrival => ({ position, from: null, hasPlayed: false });

/** The workings so far are whole, and another schedule can go on from them. */
export const BREAK = Symbol("break");

/** Where and how an entrant went out of a knockout. */
type Exit = { stage: number; place: number };

type FixtureRequest = {
  seats: Position[];
  /** Counts through the tournament's list of maps. */
  mapTurn: number;
  playOff?: boolean;
  /** A stage's fixtures with the same label share a seed. Left out, the fixture has a seed of its own. */
  seedLabel?: string;
};

/**
 * A format is written as if it played the tournament from the start: it opens stages and contests here and calls
 * matches, and is told each one's result if there is one. What it called in vain is what can be played now.
 *
 * A piece that still holds from the `earlier` workings is not played again. So a `play` or `work` must depend only on
 * what it is given and on the results that it calls, and must change nothing outside itself.
 */
export class Schedule {
  readonly spec: TournamentSpec;
  readonly workings: Workings;
  readonly positions: Position[];
  readonly field: Field;
  readonly pairings: string[] = [];
  readonly exits = new Map<Position, Exit>();
  /** How a tie-break's sentence names the last resort, which is the lower position. */
  readonly lastResort: string;
  /** Whether those who were removed or never came are paired and ranked apart from the rest. */
  readonly heedsAbsence: boolean;
  readonly #results: Results;
  #earlier: Workings | undefined;
  /** Once it has played so many new contests, the next new stage throws `BREAK`. */
  breaksAfter = Number.POSITIVE_INFINITY;

  constructor(spec: TournamentSpec, results: Results, departures: Departures, earlier?: Workings) {
    this.spec = spec;
    this.#results = results;
    this.#earlier = earlier;
    this.workings = { draw: earlier?.draw ?? drawOf(spec), stages: [], recalled: [] };
    this.positions = this.workings.draw.positions;
    this.lastResort = spec.seeded ? "seeding" : "the lot drawn at the start";
    this.heedsAbsence = spec.formatVersion >= 2;
    this.field = new Field(this.workings.draw, departures, this.heedsAbsence);
  }

  /** The index of the stage that is open. */
  get stage(): number {
    return this.workings.stages.length - 1;
  }

  openStage(title: string, side: Stage["side"] = null): void {
    const stage = { title, side, contests: [], finished: true };
    this.workings.stages.push({ stage, contests: [], ready: [], whole: undefined });
  }

  /** Opens a stage, and plays it as one piece. */
  playStage<Value>(title: string, given: readonly unknown[], play: () => Value, side: Stage["side"] = null): Value {
    const { stages } = this.workings;
    const earlier = this.#earlier?.stages[stages.length];
    if (earlier?.whole && areSame(earlier.whole.given, given)) stages.push(earlier);
    else {
      if (this.breaksAfter <= 0) throw BREAK;
      this.openStage(title, side);
      stages[this.stage]!.whole = { given, outcome: play() };
    }
    return stages[this.stage]!.whole!.outcome as Value;
  }

  /** Opens the stage's next contest, and has `play` call its matches and fill it in. */
  playContest<Value>(
    kind: Contest["kind"],
    arrivals: readonly Arrival[],
    length: Contest["length"],
    play: (contest: Contest) => Value,
  ): Value {
    const { stage, contests, ready } = this.workings.stages[this.stage]!;
    const earlier = this.#earlier?.stages[this.stage]?.contests[contests.length];
    const known = holds(earlier, arrivals) ?? holds(earlier?.displaced, arrivals);
    const worked = known ?? this.#newContest(`${this.stage + 1}.${contests.length + 1}`, kind, arrivals, length);
    contests.push(worked);
    if (!known) {
      this.breaksAfter--;
      if (worked.contest.status === "waiting") worked.displaced = earlier?.displaced ?? earlier;
      worked.outcome = play(worked.contest);
    }
    stage.contests.push(worked.contest);
    stage.finished &&= worked.contest.status === "finished";
    if (worked.ready) ready.push(worked.ready);
    return worked.outcome as Value;
  }

  /** For work between the stages, such as a pairing. */
  recall<Value>(given: readonly unknown[], work: () => Value): Value {
    const { recalled } = this.workings;
    const earlier = this.#earlier?.recalled[recalled.length];
    recalled.push(earlier && areSame(earlier.given, given) ? earlier : { given, outcome: work() });
    return recalled.at(-1)!.outcome as Value;
  }

  /** A place in an order of seats that owes nothing to the seeding, and changes from stage to stage. */
  lotOf(position: Position): number {
    const { lots } = this.workings.draw;
    return lots[(position + this.stage) % lots.length]!;
  }

  /** Calls the open contest's next match. Gives what each seat earned, or `null` if it is still to be played. */
  call({ seats, mapTurn, playOff = false, seedLabel }: FixtureRequest): Earned[] | null {
    const worked = this.workings.stages[this.stage]!.contests.at(-1)!;
    const { id, fixtures } = worked.contest;
    const key = keyOf(id, fixtures.length + 1, seats);
    const players = seats.map((position) => this.workings.draw.entrants[position]!);
    const map = this.spec.maps[mapTurn % this.spec.maps.length] ?? null;
    const result = this.#results.get(key) ?? null;
    const sharesSeed = seedLabel !== undefined;
    fixtures.push({ key, players, mapName: map?.name ?? null, playOff, result, sharesSeed });
    if (!result) {
      worked.ready = { key, stage: this.stage, contest: id, players, seedLabel: seedLabel ?? key, sharesSeed, map };
      return null;
    }
    const earnings = earningsOf(seats, result);
    worked.earnings.push(...earnings);
    return earnings;
  }

  /** Lets go of the earlier workings, or each state would keep all those before it alive. */
  close(): Workings {
    this.#earlier = undefined;
    return this.workings;
  }

  #newContest(
    id: string,
    kind: Contest["kind"],
    arrivals: readonly Arrival[],
    length: Contest["length"],
  ): WorkedContest {
    const { entrants } = this.workings.draw;
    const status = arrivals.some(({ position }) => position === null) ? "waiting" : "playing";
    const slots = arrivals.map(({ position, from }) => {
      return { entrant: position === null ? null : entrants[position]!, from, points: 0, score: 0, place: null };
    });
    const contest: Contest = { id, kind, status, slots, fixtures: [], length, winner: null, tieBreak: null };
    return { arrivals, contest, outcome: undefined, ready: undefined, earnings: [], displaced: undefined };
  }
}

const holds = (worked: WorkedContest | undefined, arrivals: readonly Arrival[]) =>
  worked && areSame(worked.arrivals, arrivals, isSameArrival) ? worked : undefined;

function drawOf({ entrants, seeded, seed }: TournamentSpec): Workings["draw"] {
  const positions = entrants.map((_, position) => position);
  return {
    entrants: seeded ? entrants : createRandom(seed, "draw").shuffled(entrants),
    positions,
    lots: createRandom(seed, "seats").shuffled(positions),
  };
}
