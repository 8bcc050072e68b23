import { canCross } from "../../../shared/games/zombies/formulas.ts";
import type { Square } from "../../../shared/games/zombies/geometry.ts";
import type { Stats } from "../../../shared/games/zombies/robots.ts";
import type { Action, Order, SeenRobot, Setup, View } from "../../../shared/games/zombies/schemas.ts";
import { sparseRecord } from "../../../shared/games/zombies/sparse-record.ts";
import type { Context } from "../bot.ts";
import { Terrain } from "./terrain.ts";

/** A team's picture of the turn, as it will be once the orders given so far are carried out. */
export class TeamState {
  /** What the game told before the first turn. */
  readonly setup: Setup;
  /** What the team remembers of the ground. */
  readonly terrain: Terrain;
  /** The one that `update` was last given. */
  context!: Omit<Context<Setup>, "memory">;
  /** Whether it is night, which comes only in Armageddon. */
  night = false;
  /** The team's, less what this turn's orders spend. */
  parts = 0;
  /** The team's robots, with those ordered in this turn to be built or activated. Until they exist, their id is 0. */
  friends: SeenRobot[] = [];
  /** Enemies, zombies and dens in any robot's sight. The `health` of each falls as attacks are ordered. */
  hostiles: SeenRobot[] = [];
  /** The neutral robots in any robot's sight, which an archon can activate. */
  neutrals: SeenRobot[] = [];
  /** The action to answer with. */
  orders: Action = {};
  /** By square: where its robot is in `#occupants`, or 0. */
  readonly #places: Uint16Array;
  #occupants: (SeenRobot | undefined)[] = [undefined];

  constructor(setup: Setup) {
    this.setup = setup;
    this.terrain = new Terrain(setup);
    this.#places = new Uint16Array(setup.width * setup.height);
  }

  /** Starts a turn. The view is left as it is. */
  update(view: View, context: Omit<Context<Setup>, "memory">): void {
    this.context = context;
    this.night = view.night;
    this.parts = view.parts;
    this.terrain.update(view);
    this.friends = [];
    this.hostiles = [];
    this.neutrals = [];
    this.orders = sparseRecord();
    this.#places.fill(0);
    this.#occupants = [undefined];
    const { robots } = view;
    for (let i = 0; i < robots.length; i++) this.add({ ...robots[i]! });
  }

  /** Who stands on a square in the team's sight, after the orders so far. */
  robotAt({ x, y }: Square): SeenRobot | undefined {
    const index = this.terrain.flatIndexOf(x, y);
    return index < 0 ? undefined : this.#occupants[this.#places[index]!];
  }

  /** @internal */
  canStandAt(x: number, y: number, stats: Stats): boolean {
    const index = this.terrain.flatIndexOf(x, y);
    return index >= 0 && !this.#places[index] && canCross(stats, this.terrain.tileByIndex(index)?.rubble ?? 0);
  }

  /** @internal */
  add(robot: SeenRobot): void {
    if (robot.team === this.setup.team) this.friends.push(robot);
    else (robot.team === "neutral" ? this.neutrals : this.hostiles).push(robot);
    this.#place(robot);
  }

  /** @internal */
  relocate(robot: SeenRobot, x: number, y: number): void {
    this.#places[this.terrain.flatIndexOf(robot.x, robot.y)] = 0;
    robot.x = x;
    robot.y = y;
    this.#place(robot);
  }

  /** @internal */
  give(id: number, order: Order): true {
    const given = this.orders[id];
    if (given) given.push(order);
    else this.orders[id] = [order];
    return true;
  }

  #place(robot: SeenRobot): void {
    this.#places[this.terrain.flatIndexOf(robot.x, robot.y)] = this.#occupants.push(robot) - 1;
  }
}
