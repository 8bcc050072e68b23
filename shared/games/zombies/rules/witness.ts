import type { Deed } from "../../game.ts";
import { type Square, squareAt } from "../geometry.ts";
import { nameOf } from "../names.ts";
import { isSide, SIDES } from "../robots.ts";
import type { Event, Order } from "../schemas.ts";
import type { Board } from "./board.ts";
import type { Robot } from "./robot.ts";

type Words = Deed["words"];

const named = (robot: Robot) => ({ piece: robot.id, name: nameOf(robot) });
const place = ({ x, y }: Square) => `(${x}, ${y})`;
const amount = (value: number) => +value.toFixed(2);

/** Watches one round, and puts what each robot did into words. It changes nothing. */
export class Witness {
  readonly deeds: Deed[] = [];
  readonly #board: Board;
  /** What the robot whose turn it is has brought about since its last deed. */
  readonly #effects: Words[] = [];
  /** How many of each robot's orders it has come to. */
  readonly #reached = new Map<Robot, number>();

  constructor(board: Board) {
    this.#board = board;
  }

  /** A zombie or a den acts with no orders. */
  acted(robot: Robot): void {
    if (this.#effects.length > 0) this.#tell(robot, "done", this.#takeEffects());
  }

  obeyed(robot: Robot, order: Order): void {
    this.#answer(
      robot,
      order,
      "done",
      this.#effects.length > 0 ? this.#takeEffects() : this.#quietEffect(robot, order),
    );
  }

  refused(robot: Robot, order: Order, outcome: "skipped" | "invalid", cause: string): void {
    this.#answer(robot, order, outcome, [cause]);
  }

  /** After the round, for the orders that its turn never came to. */
  closeOrders(robot: Robot, orders: readonly Order[]): void {
    const reached = this.#reached.get(robot) ?? 0;
    const cause = reached === 0 ? "it died before its turn" : "an earlier order ended its life";
    for (const order of orders.slice(reached)) this.refused(robot, order, "skipped", cause);
  }

  hunts(prey: Robot): void {
    this.#effects.push(["went for ", named(prey)]);
  }

  moved(robot: Robot): void {
    this.#effects.push([`moved to ${place(robot)}`]);
  }

  cleared(square: number): void {
    const left = amount(this.#board.rubbleAt(square));
    this.#effects.push([`cleared ${place(squareAt(this.#board, square))}, leaving ${left} rubble`]);
  }

  made(verb: "began" | "activated" | "released", robot: Robot): void {
    this.#effects.push([`${verb} `, named(robot), ` at ${place(robot)}`]);
  }

  hurt(robot: Robot, damage: number, attacker: Robot | null): void {
    const rest = robot.health > 0 ? `, leaving ${amount(robot.health)}` : "";
    const blow = ` for ${amount(damage)}`;
    if (attacker) this.#effects.push(["hit ", named(robot), `${blow}${rest || ", and killed it"}`]);
    const cause = attacker ? ["hit by ", named(attacker)] : [robot.isWalker ? "burnt by daylight" : "hurt by venom"];
    this.#tell(robot, "suffered", [...cause, `${blow}${rest}`]);
  }

  died(robot: Robot, cause: Event["type"], risesAs: Robot | null): void {
    const fate = cause === "penalised" ? "disintegrated for acting unready" : cause === "killed" ? "died" : cause;
    this.#tell(robot, "suffered", risesAs ? [`${fate}, and rose as `, named(risesAs)] : [fate]);
  }

  #answer(robot: Robot, order: Order, outcome: Deed["outcome"], words: Words): void {
    this.#reached.set(robot, (this.#reached.get(robot) ?? 0) + 1);
    this.#tell(robot, outcome, words, orderInWords(order));
  }

  #tell({ id, team }: Robot, outcome: Deed["outcome"], words: Words, order?: string): void {
    const seat = isSide(team) ? SIDES.indexOf(team) : null;
    this.deeds.push({ piece: id, seat, ...(order && { order }), outcome, words });
  }

  #takeEffects(): Words {
    return this.#effects.splice(0).flatMap((effect, index) => (index === 0 ? effect : ["; ", ...effect]));
  }

  /** Of an order that moved, hurt and made nothing. */
  #quietEffect(robot: Robot, order: Order): Words {
    if (order.do === "attack") return ["hit an empty square"];
    if (order.do === "clear") return ["there was no rubble"];
    if (order.do === "pack" || order.do === "unpack") return [`it is now a ${robot.type}`];
    if (order.do !== "repair") return [];
    const patient = this.#board.robotAt(this.#board.indexAt(...order.at))!;
    return [named(patient), ` now has ${amount(patient.health)} health`];
  }
}

function orderInWords(order: Order): string {
  const parts = [
    order.do,
    "type" in order && order.type,
    "dir" in order && [order.dir].flat().join(" or "),
    "target" in order && order.target,
    "at" in order && order.at && `(${order.at.join(", ")})`,
    "message" in order && order.message && `[${order.message.join(", ")}]`,
    "radius" in order && `within ${order.radius}`,
  ];
  return parts.filter((part) => part || part === 0).join(" ");
}
