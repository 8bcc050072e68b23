import { DIRECTIONS, distance, heading, indexOf, neighbour, type Square, turn } from "../geometry.ts";
import { type GameMap, sizeOfWave, type Wave } from "../maps/map.ts";
import { type Symmetry, symmetryOf } from "../maps/symmetry.ts";
import { WALKERS, type Walker } from "../robots.ts";
import { hurt } from "./death.ts";
import type { Robot } from "./robot.ts";
import type { World } from "./world.ts";

const CROWDING_DAMAGE = 10;

type Den = { circle: Square[]; queue: Record<Walker, number>; queued: number };

/** The dens of a match, and their shares of the schedule. */
export class Dens {
  /** In the order in which they share a wave. A destroyed den keeps its place, and so its share is lost. */
  readonly #dens: Map<Robot, Den>;
  readonly #waves: Wave[];
  #released = 0;
  #pointer = 0;

  /** `robots` are the map's, just created. */
  constructor(map: GameMap, robots: readonly Robot[]) {
    const symmetry = symmetryOf(map);
    const archons = robots.filter(({ type }) => type === "archon");
    const denOf = (robot: Robot): Den => ({
      circle: circleOf(robot, archons, symmetry?.isMirror ? symmetry.imageOf(map, robot) : robot),
      queue: { standardzombie: 0, rangedzombie: 0, fastzombie: 0, bigzombie: 0 },
      queued: 0,
    });
    this.#dens = new Map(orderOf(map, robots, symmetry).map((robot) => [robot, denOf(robot)]));
    this.#waves = map.schedule.filter((wave) => sizeOfWave(wave) > 0);
  }

  get nextWave(): Wave | undefined {
    return this.#waves[this.#released];
  }

  /** Adds each den's share of this round's wave to its queue. */
  release(world: World): void {
    const wave = this.nextWave;
    if (wave?.round !== world.round) return;
    this.#released++;
    const dens = [...this.#dens];
    let due = 0;
    for (const type of WALKERS) {
      const remainder = wave[type] % dens.length;
      dens.forEach(([robot, den], place) => {
        const isPointedAt = (place - this.#pointer + dens.length) % dens.length < remainder;
        const share = Math.floor(wave[type] / dens.length) + (isPointedAt ? 1 : 0);
        den.queue[type] += share;
        den.queued += share;
        if (robot.isAlive) due += share;
      });
      this.#pointer = (this.#pointer + remainder) % dens.length;
    }
    if (due > 0) world.announce("wave", null, "zombie", due);
  }

  act(world: World, robot: Robot): void {
    const den = this.#dens.get(robot)!;
    spawn(world, den);
    if (den.queued === 0) return;
    for (const direction of DIRECTIONS) {
      const blocker = world.board.robotAt(neighbour(robot, direction));
      if (blocker && blocker.team !== "zombie") hurt(world, blocker, CROWDING_DAMAGE, robot);
    }
    spawn(world, den);
  }
}

function spawn(world: World, den: Den): void {
  for (const square of den.circle) {
    if (den.queued === 0) return;
    if (!world.board.isVacant(square)) continue;
    const type = WALKERS.findLast((type) => den.queue[type] > 0)!;
    den.queue[type]--;
    den.queued--;
    world.create({ ...square, type, team: "zombie" });
  }
}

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
function circleOf(den: Square, archons: readonly Square[], mirrorImage: Square): Square[] {
  const nearest = archons.reduce((best, archon) => (distance(den, archon) < distance(den, best) ? archon : best));
  const comesFirst = den.x < mirrorImage.x || (den.x === mirrorImage.x && den.y < mirrorImage.y);
  return DIRECTIONS.map((_, turns) => neighbour(den, turn(heading(den, nearest), comesFirst ? -turns : turns)));
}
