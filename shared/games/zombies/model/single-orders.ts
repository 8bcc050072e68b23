import { ACTIVATE_RANGE, canClear, fallen, isInRange, isReady, REPAIR_RANGE } from "../formulas.ts";
import { DIRECTIONS } from "../geometry.ts";
import { BUILDABLE, type Side, STATS, type Stats } from "../robots.ts";
import { OFF_MAP } from "../rules/board.ts";
import type { Robot } from "../rules/robot.ts";
import type { World } from "../rules/world.ts";
import type { Action, Order } from "../schemas.ts";
import { sparseRecord } from "../sparse-record.ts";
import { sightOf } from "./unseen.ts";

const WAYS = [...DIRECTIONS, "HERE"] as const;

/** A team's whole actions are too many to list. These are idling, and each order that one robot can carry out now. */
export function singleOrders(world: World, side: Side): Action[] {
  const own = world.robotsOf(side);
  const sight = sightOf(world, own);
  const hostiles = world.robots.filter(({ team, square }) => team !== side && team !== "neutral" && sight.has(square));

  const actions: Action[] = [{}];
  for (const robot of own) {
    if (robot.buildTurnsLeft > 0) continue;
    const orders = [
      ...(isReady(fallen(robot.weaponDelay)) ? attacks(robot, hostiles) : []),
      ...(isReady(fallen(robot.coreDelay)) ? coreOrders(world, robot) : []),
      ...freeOrders(robot, own),
    ];
    for (const order of orders) {
      const action = sparseRecord<Order[]>();
      action[robot.id] = [order];
      actions.push(action);
    }
  }
  return actions;
}

const attacks = (robot: Robot, hostiles: Robot[]): Order[] =>
  hostiles
    .filter(({ x, y }) => isInRange(robot.stats, robot.distanceTo(x, y)))
    .map(({ id }) => ({ do: "attack", target: id }));

function coreOrders({ board, teams, robots }: World, robot: Robot): Order[] {
  const orders: Order[] = [];
  const openTo = (stats: Stats) => DIRECTIONS.filter((dir) => board.isOpen(board.beside(robot, dir), stats));
  if (robot.stats.moveDelay > 0) for (const dir of openTo(robot.stats)) orders.push({ do: "move", dir });
  for (const dir of canClear(robot.type) ? WAYS : []) {
    const square = board.beside(robot, dir);
    if (square !== OFF_MAP && board.rubbleAt(square) > 0) orders.push({ do: "clear", dir });
  }
  if (robot.type !== "archon") return orders;

  for (const type of BUILDABLE.filter((type) => STATS[type].cost <= teams[robot.team].parts)) {
    for (const dir of openTo(STATS[type])) orders.push({ do: "build", type, dir });
  }
  for (const { team, x, y } of robots) {
    if (team === "neutral" && robot.distanceTo(x, y) <= ACTIVATE_RANGE) orders.push({ do: "activate", at: [x, y] });
  }
  return orders;
}

/** Those that need neither the core nor the weapon. */
function freeOrders(robot: Robot, own: Robot[]): Order[] {
  if (robot.type === "turret") return [{ do: "pack" }];
  if (robot.type === "ttm") return [{ do: "unpack" }];
  if (robot.type !== "archon") return [];
  return own
    .filter(({ type, health, maxHealth }) => type !== "archon" && health < maxHealth)
    .filter(({ x, y }) => robot.distanceTo(x, y) <= REPAIR_RANGE)
    .map(({ x, y }) => ({ do: "repair", at: [x, y] }));
}
