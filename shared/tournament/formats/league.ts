import { bye, leagueSeries } from "../contest.ts";
import type { Criterion } from "../order.ts";
import { entering, type Schedule } from "../schedule.ts";
import { type Figure, type Ranking, tallied } from "../standings.ts";
import type { Position } from "../state.ts";
import type { Tally } from "../tallies.ts";

/** In a round with an odd field, the position after the last entrant stands for the bye. */
export type Pair = [Position, Position];

type Meeting = { position: Position; opponent: Position; points: number };

/** `meetings` has both sides of each series that is finished, and the bye. */
export type Round = { meetings: Meeting[]; finished: boolean };

/** Both are by position. */
export type LeagueTable = { points: number[]; meetings: Meeting[][] };

/** The rounds of a format in which nobody goes out. A series won is 1 point, and one drawn a half. */
export class League {
  /** The number of entrants, made even. */
  readonly size: number;
  readonly #schedule: Schedule;
  readonly #byePoints: number;
  #table: LeagueTable | undefined;
  /** Those that are not in the table yet. */
  readonly #rounds: Round[] = [];

  constructor(schedule: Schedule, byePoints: number) {
    this.#schedule = schedule;
    this.#byePoints = byePoints;
    this.size = schedule.positions.length + (schedule.positions.length % 2);
  }

  /** Of the rounds so far. They are added up only now, as most results need no table. */
  table(): LeagueTable {
    const { positions } = this.#schedule;
    this.#table ??= { points: positions.map(() => 0), meetings: positions.map(() => []) };
    for (const { meetings } of this.#rounds.splice(0)) {
      for (const meeting of meetings) {
        this.#table.points[meeting.position]! += meeting.points;
        this.#table.meetings[meeting.position]!.push(meeting);
      }
    }
    return this.#table;
  }

  isBye(position: Position): boolean {
    return position === this.#schedule.positions.length;
  }

  /** Each pair is in its first match's seats. The pairs follow from the round's number and from what is `given`. */
  playRound(given: readonly unknown[], pairs: () => Pair[]): Round {
    const round = this.#schedule.playStage(this.#nextTitle(), given, () => this.#play(pairs()));
    this.#rounds.push(round);
    return round;
  }

  /** Lists a round whose pairs are not known yet. */
  announceRound(entrants: number): void {
    this.#schedule.playStage(this.#nextTitle(), [entrants], () => {
      for (let left = entrants; left > 0; left -= 2) {
        if (left === 1) bye(this.#schedule, entering(null));
        else leagueSeries(this.#schedule, [null, null]);
      }
    });
  }

  /** `tieBreak` is the format's own, which comes first. */
  ranking(tallies: Tally[], tieBreak: Figure & Criterion<Position>): Ranking {
    const table = this.table();
    const points = { key: "points", title: "Points", name: "points", value: (at: Position) => table.points[at]! };
    return {
      figures: [points, tieBreak, ...tallied(tallies)],
      criteria: [
        points,
        tieBreak,
        { name: "matches won less matches lost", value: (at) => tallies[at]!.won - tallies[at]!.lost },
        { name: "total score", value: (at) => tallies[at]!.score },
      ],
    };
  }

  #nextTitle(): string {
    return `Round ${this.#schedule.stage + 2}`;
  }

  #play(pairs: Pair[]): Round {
    const round: Round = { meetings: [], finished: true };
    const hasBye = ([a, b]: Pair) => this.isBye(a) || this.isBye(b);
    for (const pair of pairs.filter((pair) => !hasBye(pair))) {
      const [[a, b], points] = [pair, leagueSeries(this.#schedule, pair)];
      if (!points) round.finished = false;
      else
        round.meetings.push(
          { position: a, opponent: b, points: points[0]! },
          { position: b, opponent: a, points: points[1]! },
        );
    }
    const resting = pairs.find(hasBye);
    if (resting) {
      bye(this.#schedule, entering(Math.min(...resting)));
      round.meetings.push({ position: Math.min(...resting), opponent: Math.max(...resting), points: this.#byePoints });
    }
    return round;
  }
}

/** One of the `size - 1` rounds in which an even number of positions all meet: one stays put while the rest turn in a circle. */
export function circleRound(size: number, round: number): Pair[] {
  const turning = size - 1;
  return Array.from({ length: size / 2 }, (_, step): Pair => {
    return [(round + step) % turning, step === 0 ? turning : (round + turning - step) % turning];
  });
}
