import { DIRECTIONS, type Direction, distance, heading, indexOf, type Square, turn } from "../geometry.ts";
import { type GameMap, sizeOfWave, type Wave } from "../maps/map.ts";
import { type Symmetry, symmetryOf } from "../maps/symmetry.ts";
import { WALKERS, type Walker } from "../robots.ts";
import type { Robot } from "./robot.ts";

export type Den = { robot: Robot; circle: Direction[]; queue: Record<Walker, number>; queued: number };

/** The dens of a match, and their shares of the schedule. */
export class Dens {
  /** In the order in which they share a wave. One that is destroyed, or not the zombies', loses its share. */
  readonly #dens: Map<Robot, Den>;
  readonly #waves: Wave[];
  #released = 0;
  #pointer = 0;

  constructor(dens: readonly Den[], waves: Wave[]) {
    this.#dens = new Map(dens.map((den) => [den.robot, den]));
    this.#waves = waves;
  }

  /** `robots` are the map's, just created. */
  static of(map: GameMap, robots: readonly Robot[]): Dens {
    const symmetry = symmetryOf(map);
    const archons = robots.filter(({ type }) => type === "archon");
    const imageOf = (robot: Robot) => (symmetry?.isMirror ? symmetry.imageOf(map, robot) : robot);
    const dens = orderOf(map, robots, symmetry).map((robot) => emptyDen(robot, archons, imageOf(robot)));
    const waves = map.schedule.filter((wave) => sizeOfWave(wave) > 0);
    return new Dens(dens, waves);
  }

  clone(twinOf: (robot: Robot) => Robot): Dens {
    const dens = [...this.#dens.values()].map((den) => ({ ...den, robot: twinOf(den.robot), queue: { ...den.queue } }));
    const copy = new Dens(dens, this.#waves);
    copy.#released = this.#released;
    copy.#pointer = this.#pointer;
    return copy;
  }

  /** The next wave's round, and how many of its zombies fall to the dens that still stand. */
  forecast(): { round: number; count: number } | null {
    const wave = this.#waves[this.#released];
    if (!wave) return null;
    let count = 0;
    this.#divide(wave, ({ robot }, _, share) => {
      if (robot.isAlive && robot.team === "zombie") count += share;
    });
    return { round: wave.round, count };
  }

  /** Adds each den's share of this round's wave to its queue. Returns how many zombies fall to standing dens. */
  release(round: number): number {
    const wave = this.#waves[this.#released];
    if (wave?.round !== round) return 0;
    const { count } = this.forecast()!;
    this.#pointer = this.#divide(wave, (den, type, share) => {
      den.queue[type] += share;
      den.queued += share;
    });
    this.#released++;
    return count;
  }

  of(robot: Robot): Den {
    return this.#dens.get(robot)!;
  }

  /** What does not divide evenly goes to the dens from the pointer on. Returns where that leaves the pointer. */
  #divide(wave: Wave, give: (den: Den, type: Walker, share: number) => void): number {
    const { size } = this.#dens;
    let pointer = this.#pointer;
    for (const type of WALKERS) {
      const remainder = wave[type] % size;
      let place = 0;
      for (const den of this.#dens.values()) {
        const isPointedAt = (place++ - pointer + size) % size < remainder;
        give(den, type, Math.floor(wave[type] / size) + (isPointedAt ? 1 : 0));
      }
      pointer = (pointer + remainder) % size;
    }
    return pointer;
  }
}

export const emptyDen = (robot: Robot, archons: readonly Square[], mirrorImage: Square): Den => ({
  robot,
  circle: circleOf(robot, archons, mirrorImage),
  queue: { standardzombie: 0, rangedzombie: 0, fastzombie: 0, bigzombie: 0 },
  queued: 0,
});

/** The original takes its dens from a hash table, and this is that table's order. */
function orderOf(map: GameMap, robots: readonly Robot[], symmetry: Symmetry | undefined): Robot[] {
  let buckets = 16;
  while (robots.length - 1 > 0.75 * buckets) buckets *= 2;
  const bucketOf = ({ x, y }: Square) => (13 * x + 23 * y) % buckets;
  const dens = robots.filter(({ type }) => type === "den");
  const denAt = new Map(dens.map((den) => [indexOf(map, den), den]));
  const sorted = dens.toReversed().sort((a, b) => bucketOf(a) - bucketOf(b));
  const withImage = (den: Robot) => (symmetry ? [den, denAt.get(indexOf(map, symmetry.imageOf(map, den)))!] : [den]);
  return [...new Set(sorted.flatMap(withImage))];
}

/** A den that comes before its mirror image turns the other way, so that the two spawn alike. */
function circleOf(den: Square, archons: readonly Square[], mirrorImage: Square): Direction[] {
  const [nearest] = archons.toSorted((a, b) => distance(den, a) - distance(den, b));
  const first = nearest ? heading(den, nearest) : "N";
  const comesFirst = den.x < mirrorImage.x || (den.x === mirrorImage.x && den.y < mirrorImage.y);
  return DIRECTIONS.map((_, turns) => turn(first, comesFirst ? -turns : turns));
}
