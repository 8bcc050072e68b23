import { hashOf } from "../hash.ts";
import { createRandom } from "../random.ts";
import type { TournamentSpec } from "./spec.ts";
import type { Contest, Departures, Fixture, Origin, ReadyFixture, Results, Stage } from "./state.ts";

/** An entrant as the formats know it: its place in the seeding or the draw, from 0. */
export type Position = number;

/** Who fills a slot, if that is known yet, and from where. */
export type Arrival = { position: Position | null; from: Origin | null };

export const entering = (position: Position | null): Arrival => ({ position, from: null });

/** What one seat took from one match. */
export type Earned = { points: number; score: number; forfeits: number; isRemoved: boolean };

export type Tally = { played: number; won: number; drawn: number; lost: number; forfeits: number; score: number };

type FixtureRequest = {
  seats: Position[];
  /** Counts through the tournament's list of maps. */
  mapTurn: number;
  playOff?: boolean;
  /** Fixtures with the same label share a seed. Left out, the fixture has a seed of its own. */
  seedLabel?: string;
};

export const keyOf = (contest: string, match: number, seats: readonly Position[]) =>
  `${contest}.${match}:${seats.map((position) => position + 1).join("-")}`;

export const seatsOfKey = (key: string): Position[] =>
  key
    .split(":")[1]!
    .split("-")
    .map((number) => +number - 1);

/** Where a fixture's key puts it. Each counts from 1. */
export function numbersOfKey(key: string): { stage: number; match: number } {
  const [stage, , match] = key.split(/[.:]/).map(Number);
  return { stage: stage!, match: match! };
}

/**
 * A format is written as if it played the tournament from the start: it opens stages and contests here and calls
 * matches, and is told each one's result if there is one. What it called in vain is what can be played now.
 */
export class Schedule {
  readonly spec: TournamentSpec;
  readonly positions: Position[];
  /** These two are by position. */
  readonly entrants: string[];
  readonly tallies: Tally[];
  readonly stages: Stage[] = [];
  readonly ready: ReadyFixture[] = [];
  readonly pairings: string[] = [];
  /** How a tie-break's sentence names the last resort, which is the lower position. */
  readonly lastResort: string;
  /** Whether those who were removed or never came are paired and ranked apart from the rest. */
  readonly heedsAbsence: boolean;
  /** All who left while the tournament ran, or have forfeited a match by being removed. */
  readonly removed: Set<Position>;
  readonly #gone: Position[];
  readonly #kept: readonly string[];
  /** How many of them the last stage was paired without. Nobody comes back. */
  #left = 0;
  readonly #results: Results;
  readonly #lots: number[];
  readonly #seeds = new Map<string, string>();
  readonly #sharing: [string, Fixture][] = [];

  constructor(spec: TournamentSpec, results: Results, departures: Departures) {
    this.spec = spec;
    this.#results = results;
    this.entrants = spec.seeded ? spec.entrants : createRandom(spec.seed, "draw").shuffled(spec.entrants);
    this.positions = this.entrants.map((_, position) => position);
    this.tallies = this.entrants.map(() => ({ played: 0, won: 0, drawn: 0, lost: 0, forfeits: 0, score: 0 }));
    this.lastResort = spec.seeded ? "seeding" : "the lot drawn at the start";
    this.#lots = createRandom(spec.seed, "seats").shuffled(this.positions);
    this.heedsAbsence = spec.formatVersion >= 2;
    this.#gone = departures.gone.map(({ entrant }) => this.entrants.indexOf(entrant));
    this.#kept = departures.kept;
    this.removed = new Set(this.#gone.filter((_, at) => !departures.gone[at]!.keepsRank));
  }

  /** Those who can be paired, once so many have left. */
  field(left = this.#gone.length): Position[] {
    const gone = new Set(this.heedsAbsence ? this.#gone.slice(0, left) : []);
    return this.positions.filter((position) => !gone.has(position));
  }

  /** Pairs the next stage from those who are left, unless it began with more of them. */
  pairStage<Pairs>(pair: (field: Position[]) => Pairs): Pairs {
    const [stage, leftBefore] = [this.stages.length, this.#left];
    const attempt = (left: number) => {
      const pairs = pair(this.field(left));
      this.#left = left;
      this.pairings[stage] = `${stage}:${left}:${hashOf(JSON.stringify(pairs)).slice(0, 16)}`;
      return pairs;
    };
    const begun = this.#kept.filter((token) => token.startsWith(`${stage}:`));
    for (const left of new Set(begun.map((token) => Number(token.split(":")[1])))) {
      if (left < leftBefore || left === this.#gone.length) continue;
      const pairs = attempt(left);
      if (begun.includes(this.pairings[stage]!)) return pairs;
    }
    return attempt(this.#gone.length);
  }

  /** Whether it has been there for any match so far. */
  hasPlayed(position: Position): boolean {
    const { played, forfeits } = this.tallies[position]!;
    return played > forfeits;
  }

  /** The index of the stage that is open. */
  get stage(): number {
    return this.stages.length - 1;
  }

  openStage(title: string, side: Stage["side"] = null): void {
    this.stages.push({ title, side, contests: [], finished: false });
  }

  openContest(kind: Contest["kind"], arrivals: Arrival[], length: Contest["length"]): Contest {
    const { contests } = this.stages[this.stage]!;
    const contest: Contest = {
      id: `${this.stage + 1}.${contests.length + 1}`,
      kind,
      status: arrivals.some(({ position }) => position === null) ? "waiting" : "playing",
      slots: arrivals.map(({ position, from }) => {
        return { entrant: position === null ? null : this.entrants[position]!, from, points: 0, score: 0, place: null };
      }),
      fixtures: [],
      length,
      winner: null,
      tieBreak: null,
    };
    contests.push(contest);
    return contest;
  }

  /** An order of seats that owes nothing to the seeding, and changes from stage to stage. */
  seatByLot(positions: Position[]): Position[] {
    const lot = (position: Position) => this.#lots[(position + this.stage) % this.#lots.length]!;
    return positions.toSorted((a, b) => lot(a) - lot(b));
  }

  /** Calls a contest's next match. Gives what each seat earned, or `null` if it is still to be played. */
  call(contest: Contest, { seats, mapTurn, playOff = false, seedLabel }: FixtureRequest): Earned[] | null {
    const key = keyOf(contest.id, contest.fixtures.length + 1, seats);
    const players = seats.map((position) => this.entrants[position]!);
    const map = this.spec.maps[mapTurn % this.spec.maps.length] ?? null;
    const result = this.#results.get(key) ?? null;
    const fixture = { key, players, mapName: map?.name ?? null, playOff, result, sealed: !result };
    contest.fixtures.push(fixture);
    if (seedLabel) this.#sharing.push([seedLabel, fixture]);
    if (!result) {
      this.ready.push({
        key,
        stage: this.stage,
        contest: contest.id,
        players,
        seed: this.#seed(seedLabel ?? key),
        sharesSeed: seedLabel !== undefined,
        map,
      });
      return null;
    }
    const { ranks, scores, forfeits = [], removed = [] } = result;
    const rankOf = (seat: number) => (forfeits.includes(seat) ? Infinity : ranks[seat]!);
    return seats.map((position, seat) => {
      const tally = this.tallies[position]!;
      tally.played++;
      if (forfeits.includes(seat)) {
        tally.lost++;
        tally.forfeits++;
        if (removed.includes(seat)) this.removed.add(position);
        return { points: 0, score: 0, forfeits: 1, isRemoved: this.heedsAbsence && removed.includes(seat) };
      }
      let [behind, level] = [0, -1];
      for (let other = 0; other < seats.length; other++) {
        if (rankOf(other) > rankOf(seat)) behind++;
        else if (rankOf(other) === rankOf(seat)) level++;
      }
      tally[behind + level < seats.length - 1 ? "lost" : level > 0 ? "drawn" : "won"]++;
      tally.score += scores[seat]!;
      return { points: behind + level / 2, score: scores[seat]!, forfeits: 0, isRemoved: false };
    });
  }

  /** Fills in what can be known only once the format has called everything. */
  close(): void {
    for (const stage of this.stages) stage.finished = stage.contests.every(({ status }) => status === "finished");
    for (const [label, fixture] of this.#sharing) fixture.sealed = this.#seeds.has(label);
  }

  /** Only fixtures that are still to be played ask for their seed. */
  #seed(label: string): string {
    if (!this.#seeds.has(label)) this.#seeds.set(label, hashOf(`fixture ${label}:${this.spec.seed}`).slice(0, 32));
    return this.#seeds.get(label)!;
  }
}
