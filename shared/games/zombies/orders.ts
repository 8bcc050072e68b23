import type { ActionFault } from "../game.ts";
import { isInRange, isReady } from "./formulas.ts";
import { SIDES, type Side, STATS } from "./robots.ts";
import * as actions from "./rules/actions.ts";
import type { Robot } from "./rules/robot.ts";
import type { Commander } from "./rules/round.ts";
import type { World } from "./rules/world.ts";
import type { Action, Order, Penalty } from "./schemas.ts";

const CORE = "core";
const WEAPON = "weapon";

/** One round's orders from both teams. It hands them to the rules robot by robot, and keeps the faults. */
export class Orders implements Commander {
  readonly faults: ActionFault[] = [];
  readonly #world: World;
  readonly #penalty: Penalty;
  /** The robots that attacks name, where their team's view showed them. */
  readonly #targets = new Map<Order, Robot>();

  /** Made before the round, while the world is still as the views showed it. */
  constructor(world: World, bySeat: readonly (Action | null)[], penalty: Penalty) {
    this.#world = world;
    this.#penalty = penalty;
    bySeat.forEach((action, seat) => {
      if (action) this.#deal(SIDES[seat]!, action);
    });
  }

  command(robot: Robot): void {
    const { orders } = robot;
    if (!orders) return;
    robot.orders = null;
    for (let i = 0; i < orders.length && robot.isAlive && !robot.doom; i++) this.#obey(robot, orders[i]!);
  }

  #deal(side: Side, action: Action): void {
    for (const key of Object.keys(action)) {
      const id = +key;
      const orders = action[id]!;
      const robot = this.#world.living(id);
      if (robot?.team !== side) {
        for (const order of orders) this.#fault(side, "skipped", `robot ${key} cannot ${order.do}: it is not yours.`);
        continue;
      }
      robot.orders = orders;
      for (let i = 0; i < orders.length; i++) {
        const order = orders[i]!;
        if (order.do === "attack" && order.target !== undefined) this.#aim(robot, order, order.target);
      }
    }
  }

  #aim(attacker: Robot, order: Order, id: number): void {
    const target = this.#world.living(id);
    if (!target) return;
    const shows = (robot: Robot) =>
      robot.team === attacker.team && robot.distanceTo(target.x, target.y) <= robot.stats.sight;
    if (shows(attacker) || this.#world.commanded.some(shows)) this.#targets.set(order, target);
  }

  #obey(robot: Robot, order: Order): void {
    const reason = robot.buildTurnsLeft > 0 ? "it is still under construction" : this.#carryOut(robot, order);
    if (reason === null) this.#world.witness?.obeyed(robot, order);
    else if (reason === CORE || reason === WEAPON) this.#penalise(robot, order, reason);
    else this.#refuse(robot, order, "skipped", reason);
  }

  /** Gives why the order was skipped, or else the part that it needs and that is not ready. */
  #carryOut(robot: Robot, order: Order): actions.SkipReason {
    const world = this.#world;
    const isCoreReady = isReady(robot.coreDelay);
    switch (order.do) {
      case "move":
        return isCoreReady ? actions.move(world, robot, actions.firstOpen(world, robot, order.dir, robot.stats)) : CORE;
      case "attack":
        if (!isReady(robot.weaponDelay)) return WEAPON;
        return order.at ? actions.attack(world, robot, order.at[0], order.at[1]) : this.#attackTarget(robot, order);
      case "clear":
        return isCoreReady ? actions.clear(world, robot, order.dir) : CORE;
      case "signal":
        return actions.signal(world, robot, order.radius, order.message ?? null);
      case "repair":
        return actions.repair(world, robot, order.at[0], order.at[1]);
      case "build":
        if (!isCoreReady) return CORE;
        return actions.build(world, robot, actions.firstOpen(world, robot, order.dir, STATS[order.type]), order.type);
      case "activate":
        return isCoreReady ? actions.activate(world, robot, order.at[0], order.at[1]) : CORE;
      case "pack":
        return actions.transform(robot, "turret", "ttm");
      case "unpack":
        return actions.transform(robot, "ttm", "turret");
      case "disintegrate":
        return actions.disintegrate(robot);
      case "resign":
        return actions.resign(world, robot);
    }
  }

  #penalise(robot: Robot, order: Order, part: typeof CORE | typeof WEAPON): void {
    if (this.#penalty === "disintegrate") robot.doom = "penalised";
    const delay = +robot[`${part}Delay`].toFixed(3);
    const fate = robot.doom ? ", so it disintegrates" : "";
    this.#refuse(robot, order, "invalid", `its ${part} is not ready (the delay is ${delay})${fate}`);
  }

  #attackTarget(robot: Robot, order: Order): actions.SkipReason {
    const target = this.#targets.get(order);
    if (!target) return "the target is not in this turn's view";
    // One answer for both, since the target may have met its end out of sight.
    const isThere = target.isAlive && isInRange(robot.stats, robot.distanceTo(target.x, target.y));
    return isThere
      ? actions.attack(this.#world, robot, target.x, target.y)
      : "the target is dead or not within its range";
  }

  #refuse(robot: Robot, order: Order, kind: ActionFault["kind"], cause: string): void {
    const { team, type, id } = robot;
    this.#world.witness?.refused(robot, order, kind, cause);
    this.#fault(team as Side, kind, `${type} ${id} cannot ${order.do}: ${cause}.`);
  }

  #fault(side: Side, kind: ActionFault["kind"], message: string): void {
    this.faults.push({ seat: SIDES.indexOf(side), kind, message });
  }
}
