import { bye, leagueSeries } from "../contest.ts";
import type { Criterion } from "../order.ts";
import { entering, type Position, type Schedule } from "../schedule.ts";
import { type Figure, type Ranking, tallied } from "../standings.ts";

/** In a round with an odd field, the position after the last entrant stands for the bye. */
export type Pair = [Position, Position];

export type Meeting = { opponent: Position; points: number };

/** The table of a format in which nobody goes out. A series won is 1 point, and one drawn a half. */
export class League {
  /** These two are by position. */
  readonly points: number[];
  readonly meetings: Meeting[][];
  /** The number of entrants, made even. */
  readonly size: number;
  readonly #schedule: Schedule;
  readonly #byePoints: number;

  constructor(schedule: Schedule, byePoints: number) {
    this.#schedule = schedule;
    this.#byePoints = byePoints;
    this.points = schedule.positions.map(() => 0);
    this.meetings = schedule.positions.map(() => []);
    this.size = this.points.length + (this.points.length % 2);
  }

  isBye(position: Position): boolean {
    return position === this.points.length;
  }

  /** Each pair is in its first match's seats. True once every series is finished. */
  playRound(pairs: Pair[]): boolean {
    this.#openRound();
    let finished = true;
    for (const pair of pairs.filter((pair) => !pair.some((position) => this.isBye(position)))) {
      const points = leagueSeries(this.#schedule, pair);
      if (points) {
        this.#record(pair[0], pair[1], points[0]!);
        this.#record(pair[1], pair[0], points[1]!);
      } else finished = false;
    }
    const resting = pairs.find((pair) => pair.some((position) => this.isBye(position)));
    if (resting) {
      bye(this.#schedule, entering(Math.min(...resting)));
      this.#record(Math.min(...resting), Math.max(...resting), this.#byePoints);
    }
    return finished;
  }

  /** Lists a round whose pairs are not known yet. */
  announceRound(entrants: number): void {
    this.#openRound();
    for (let left = entrants; left > 0; left -= 2) {
      if (left === 1) bye(this.#schedule, entering(null));
      else leagueSeries(this.#schedule, [null, null]);
    }
  }

  /** `tieBreak` is the format's own, which comes first. */
  ranking(tieBreak: Figure & Criterion<Position>): Ranking {
    const { tallies } = this.#schedule;
    const points = { key: "points", title: "Points", name: "points", value: (at: Position) => this.points[at]! };
    return {
      figures: [points, tieBreak, ...tallied(this.#schedule)],
      criteria: [
        points,
        tieBreak,
        { name: "matches won less matches lost", value: (at) => tallies[at]!.won - tallies[at]!.lost },
        { name: "total score", value: (at) => tallies[at]!.score },
      ],
    };
  }

  #openRound(): void {
    this.#schedule.openStage(`Round ${this.#schedule.stages.length + 1}`);
  }

  #record(position: Position, opponent: Position, points: number): void {
    this.points[position]! += points;
    this.meetings[position]!.push({ opponent, points });
  }
}

/** The rounds in which an even number of positions all meet once: one stays put while the rest turn in a circle. */
export function circleRounds(size: number): Pair[][] {
  const turning = size - 1;
  return Array.from({ length: turning }, (_, round) =>
    Array.from({ length: size / 2 }, (_, step): Pair => {
      return [(round + step) % turning, step === 0 ? turning : (round + turning - step) % turning];
    }),
  );
}
