import type { Context } from "../../../../../../client/sdk/bot.ts";
import { indexOf, type Square } from "../../../../../../shared/games/zombies/geometry.ts";
import type { Action, Order, SeenRobot, Setup, View } from "../../../../../../shared/games/zombies/schemas.ts";
import { sparseRecord } from "../../../../../../shared/games/zombies/sparse-record.ts";
import { Terrain } from "./terrain.ts";

/** A team's picture of the turn, as it will be once the orders given so far are carried out. */
export class TeamState {
  readonly setup: Setup;
  readonly terrain: Terrain;
  context!: Omit<Context<Setup>, "memory">;
  night = false;
  parts = 0;
  /** The team's robots, with those ordered in this turn to be built or activated. Until they exist, their id is 0. */
  friends: SeenRobot[] = [];
  /** Enemies, zombies and dens in any robot's sight. The `health` of each falls as attacks are ordered. */
  hostiles: SeenRobot[] = [];
  neutrals: SeenRobot[] = [];
  /** The action to answer with. */
  orders: Action = {};
  readonly #occupants = new Map<number, SeenRobot>();

  constructor(setup: Setup) {
    this.setup = setup;
    this.terrain = new Terrain(setup);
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
    this.#occupants.clear();
    for (const robot of view.robots) this.add({ ...robot });
  }

  robotAt(square: Square): SeenRobot | undefined {
    return this.#occupants.get(indexOf(this.setup, square));
  }

  /** @internal */
  add(robot: SeenRobot): void {
    if (robot.team === this.setup.team) this.friends.push(robot);
    else (robot.team === "neutral" ? this.neutrals : this.hostiles).push(robot);
    this.#occupants.set(indexOf(this.setup, robot), robot);
  }

  /** @internal */
  relocate(robot: SeenRobot, { x, y }: Square): void {
    this.#occupants.delete(indexOf(this.setup, robot));
    robot.x = x;
    robot.y = y;
    this.#occupants.set(indexOf(this.setup, robot), robot);
  }

  /** @internal */
  give(id: number, order: Order): true {
    this.orders[id] ??= [];
    this.orders[id].push(order);
    return true;
  }
}
