import { zombies } from "ringside";
import { firepower, strength } from "./combat.ts";
import { Intel } from "./intel.ts";
import { Routes, roughly } from "./routes.ts";
import { best, nearest, type Square, span, sum, within } from "./squares.ts";

type UnitMemory = {
  /** An archon's or a scout's, and the round in which it chooses again. */
  errand: { goal: Square | undefined; until: number };
  /** Whether it is on its way to be repaired. */
  wounded: boolean;
  /** The last round in which a turret had work. */
  busyIn: number;
};

export type Unit = zombies.Controller<UnitMemory>;

const PLAN_EVERY = 10;
/** The fighters that it takes to go for a den, for the enemy's archons, and for two dens at once. */
const NEEDED = { den: 4, hunt: 10, twoDens: 24 };
/** In rounds. */
const LONGEST_MARCH = 250;

/** What the whole team knows and wants. */
export class Campaign {
  readonly army: zombies.Army<UnitMemory>;
  readonly intel: Intel;
  readonly routes: Routes;
  archons: zombies.Robot[] = [];
  fighters: zombies.Robot[] = [];
  /** The thick of the army. */
  heart: Square = { x: 0, y: 0 };
  /** Where the army marches. Only so many can shoot at one den, so a large army may have two. */
  objectives: [Square] | [Square, Square] = [this.heart];

  constructor(setup: zombies.Setup) {
    this.army = new zombies.Army(setup);
    this.intel = new Intel(setup);
    this.routes = new Routes(this.army);
  }

  get round(): number {
    return this.army.context.round;
  }

  update(): void {
    const { army, intel } = this;
    intel.update(army);
    this.routes.update(() => [...intel.dens, ...intel.neutrals]);
    this.archons = army.friends.filter(({ type }) => type === "archon");
    this.fighters = army.friends.filter((robot) => firepower(robot) > 0 && robot.buildTurnsLeft === 0);
    if (this.round % PLAN_EVERY !== 0) return;
    const crowd = [...this.fighters, ...this.archons];
    const { x, y } = best(crowd, (robot) => sum(crowd, (other) => 1 / (4 + span(robot, other)))) ?? this.heart;
    this.heart = { x, y };
    this.objectives = this.#chooseObjectives();
  }

  objectiveOf({ id }: Unit): Square {
    return this.objectives[id % this.objectives.length]!;
  }

  readonly timeToHeart = (square: Square) => this.routes.time(square, this.heart);

  count(...types: zombies.RobotType[]): number {
    return this.army.friends.filter(({ type }) => types.includes(type)).length;
  }

  /** An archon in trouble; else dens, since each pays 200 parts and ends its waves; else the enemy's archons. */
  #chooseObjectives(): Campaign["objectives"] {
    const { intel, heart, fighters, archons } = this;
    const isInTrouble = (archon: zombies.Robot) =>
      archon.health < archon.maxHealth &&
      strength(within(35, archon, intel.walkers)) > strength(within(50, archon, fighters));
    const home = roughly(nearest(heart, archons) ?? heart);
    const troubled = nearest(heart, archons.filter(isInTrouble));
    if (troubled) return [roughly(troubled)];
    if (fighters.length < NEEDED.den) return [home];

    const den = best(intel.dens, (den) => -this.#effort(den) - den.health / 100);
    if (den && this.#effort(den) < LONGEST_MARCH) {
      const canSplit = fighters.length >= NEEDED.twoDens && this.round - intel.enemySeenIn > 100;
      const second =
        canSplit &&
        nearest(
          den,
          intel.dens.filter((other) => other !== den),
        );
      return second ? [den, second] : [den];
    }
    if (fighters.length < NEEDED.hunt) return [home];
    return [best(intel.enemyArchons, (archon) => -this.#effort(archon)) ?? den ?? nearest(heart, intel.leads) ?? home];
  }

  /** The march in rounds, more where the enemy is strong, and less for the present objective, against dithering. */
  #effort(place: Square): number {
    const resistance = (200 * within(100, place, this.intel.enemies).length) / this.fighters.length;
    return this.timeToHeart(place) + resistance - (span(place, this.objectives[0]) < 3 ? 15 : 0);
  }
}
