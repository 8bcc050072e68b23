import { zombies } from "ringside";
import type { Square } from "./squares.ts";

const { BLOCKING_RUBBLE, SLOWING_RUBBLE, DIRECTIONS, neighbour } = zombies;

const FRESH_FOR = 25;
const FAR = 1 << 20;
const DEAREST_SQUARE = 250;
const STEPS = DIRECTIONS.map((direction) => neighbour({ x: 0, y: 0 }, direction));

/** Goals that are close together can share one search. */
export const roughly = ({ x, y }: Square): Square => ({ x: x - (x % 2), y: y - (y % 2) });

/** Walking times in rounds over remembered ground, digging included. */
export class Routes {
  readonly #army: zombies.Army<object>;
  /** Grids have a rim of one square that cannot be entered, which spares the search its bounds checks. */
  readonly #stride: number;
  readonly #tolls: Int32Array;
  readonly #times = new Map<number, Int32Array>();
  #surveyedIn = -FRESH_FOR;

  constructor(army: zombies.Army<object>) {
    this.#army = army;
    this.#stride = army.setup.width + 2;
    this.#tolls = new Int32Array(this.#stride * (army.setup.height + 2)).fill(FAR);
  }

  /** Call it each round, with the robots that never move. */
  update(fixtures: () => Square[]): void {
    const { setup, terrain, context } = this.#army;
    if (context.round < this.#surveyedIn + FRESH_FOR) return;
    this.#surveyedIn = context.round;
    this.#times.clear();
    for (let y = 0; y < setup.height; y++) {
      for (let x = 0; x < setup.width; x++) this.#tolls[this.#index({ x, y })] = tollOf(terrain.rubbleAt({ x, y }));
    }
    for (const fixture of fixtures()) this.#tolls[this.#index(fixture)] = 30;
  }

  time(from: Square, goal: Square): number {
    return this.#timesTo(goal)[this.#index(from)]!;
  }

  /** Moves or digs one square along the quickest way, stepping round other robots. */
  follow(robot: zombies.Controller<object>, goal: Square, isSafe = (_: Square) => true): boolean {
    const here = this.time(robot, goal);
    const ways = DIRECTIONS.flatMap((direction, number) => {
      const square = neighbour(robot, direction);
      const left = this.time(square, goal);
      if (left > here + 1 || this.#army.robotAt(square) || !isSafe(square)) return [];
      return { direction, time: left + tollOf(this.#army.terrain.rubbleAt(square)) + 2 + (number % 2) };
    });
    const way = ways.sort((a, b) => a.time - b.time)[0];
    return way !== undefined && (robot.move(way.direction) || robot.clear(way.direction));
  }

  #index({ x, y }: Square): number {
    return (y + 1) * this.#stride + x + 1;
  }

  /** Dijkstra's search, with a bucket for each time. */
  #timesTo(goal: Square): Int32Array {
    const start = this.#index(goal);
    const known = this.#times.get(start);
    if (known) return known;
    const tolls = this.#tolls;
    const offsets = STEPS.map(({ x, y }) => y * this.#stride + x);
    const times = new Int32Array(tolls.length).fill(FAR);
    const buckets = [[start]];
    times[start] = 0;
    for (let time = 0; time < buckets.length; time++) {
      for (const index of buckets[time] ?? []) {
        if (times[index] !== time) continue;
        const entered = time + 2 + (index === start ? 0 : tolls[index]!);
        for (let way = 0; way < 8; way++) {
          const next = index + offsets[way]!;
          const total = entered + (way % 2);
          if (total >= times[next]! || tolls[next] === FAR) continue;
          times[next] = total;
          buckets[total] ??= [];
          buckets[total].push(next);
        }
      }
    }
    this.#times.set(start, times);
    return times;
  }
}

/** The rounds that a square costs beyond a plain step. Each dig takes two, and leaves 95% of `rubble + 200`. */
export function tollOf(rubble: number): number {
  if (rubble < BLOCKING_RUBBLE) return rubble < SLOWING_RUBBLE ? 0 : 2;
  const digs = Math.ceil(Math.log((rubble + 200) / (BLOCKING_RUBBLE + 200)) / -Math.log(0.95));
  return Math.min(DEAREST_SQUARE, 3 + 2 * digs);
}
