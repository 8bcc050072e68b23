import { zombies } from "ringside";
import { firepower } from "./combat.ts";
import { Intel } from "./intel.ts";
import { Routes } from "./routes.ts";
import { best, nearest, type Square, span, sum, within } from "./squares.ts";

export type Notes = {
  /** An archon's or a scout's, and the round in which it chooses again. */
  errand: { goal: Square | undefined; until: number };
  /** Whether it is on its way to be repaired. */
  wounded: boolean;
  /** The last round in which a turret had a target, or was set up. */
  busyIn: number;
};

export type Unit = zombies.Controller<Notes>;

const PLAN_EVERY = 10;

/** What the whole team knows and wants. */
export class Campaign {
  readonly army: zombies.Army<Notes>;
  readonly intel: Intel;
  readonly routes: Routes;
  archons: zombies.Robot[] = [];
  fighters: zombies.Robot[] = [];
  /** The square of the fighter in the thick of the army. */
  heart: Square = { x: 0, y: 0 };
  /** Where the army marches. */
  objective: Square = this.heart;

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
    const { x, y } = best(crowd, (robot) => sum(crowd, (other) => 1 / (4 + span(robot, other))))!;
    this.heart = { x, y };
    const { x: toX, y: toY } = this.#chooseObjective();
    this.objective = { x: toX, y: toY };
  }

  count(...types: zombies.RobotType[]): number {
    return this.army.friends.filter(({ type }) => types.includes(type)).length;
  }

  /** Dens first, since each pays 200 parts and ends its waves; then the enemy's archons. */
  #chooseObjective(): Square {
    const { intel, routes, heart, fighters, archons } = this;
    const home = nearest(heart, archons)!;
    if (fighters.length < 4) return home;
    const enemies = intel.threats.filter(({ team }) => team !== "zombie");
    const effort = (place: Square) =>
      routes.time(place, heart) +
      (100 * within(100, place, enemies).length) / fighters.length -
      (span(place, this.objective) < 3 ? 15 : 0);
    const den = best(intel.dens, (den) => -effort(den) - den.health / 100);
    if (den && effort(den) < 250) return den;
    if (fighters.length < 12) return home;
    return best(intel.enemyArchons, (archon) => -effort(archon)) ?? den ?? nearest(heart, intel.leads) ?? home;
  }
}
