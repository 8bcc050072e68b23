import * as formulas from "../../../shared/games/zombies/formulas.ts";
import { type Direction, neighbour, type Square, STEPS } from "../../../shared/games/zombies/geometry.ts";
import { type Buildable, type RobotType, STATS, type Stats } from "../../../shared/games/zombies/robots.ts";
import type { Order, SeenRobot } from "../../../shared/games/zombies/schemas.ts";
import { Senses } from "./senses.ts";

/**
 * Commands one robot. An action that cannot be done gives no order and returns `false`, so a bot that acts only
 * through a controller never acts on a cooldown. An order may still be skipped, as when an enemy takes the square first.
 */
export class Controller<Memory extends object = Record<string, unknown>> extends Senses<Memory> {
  #hasRepaired = false;
  #hasQuit = false;
  #plainSignals = 0;
  #messages = 0;

  /** @internal */
  beginTurn(self: SeenRobot): this {
    if (self.type !== this.self?.type) this.typeStats = STATS[self.type];
    this.self = self;
    this.#hasRepaired = this.#hasQuit = false;
    this.#plainSignals = this.#messages = 0;
    return this;
  }

  /** Whether it can be given orders: not while under construction, nor after `disintegrate` or `resign`. */
  canAct(): boolean {
    return this.self.buildTurnsLeft === 0 && !this.#hasQuit;
  }

  /** Whether its delay lets it move, clear, build or activate now. */
  isCoreReady(): boolean {
    return this.canAct() && formulas.isReady(this.self.coreDelay);
  }

  /** Whether its delay lets it attack now. */
  isWeaponReady(): boolean {
    return this.canAct() && formulas.isReady(this.self.weaponDelay);
  }

  /** Whether it is ready, and the square that way is on the map, free and not blocked by rubble. */
  canMove(direction: Direction): boolean {
    return this.isCoreReady() && this.stats.moveDelay > 0 && this.#isOpen(direction, this.stats);
  }

  /** Takes a step. Of several directions, it takes the first that is open when its turn comes. */
  move(...directions: Direction[]): boolean {
    const open = directions.filter((direction) => this.canMove(direction));
    if (!open[0]) return false;
    const square = neighbour(this.self, open[0]);
    formulas.payForMove(this.self, this.stats, open[0], this.army.terrain.rubbleAt(square));
    this.army.relocate(this.self, square.x, square.y);
    return this.#give({ do: "move", dir: open.length === 1 ? open[0] : open });
  }

  /** Whether its weapon is ready, and the target is in range. */
  canAttack(target: Square): boolean {
    return this.isWeaponReady() && formulas.isInRange(this.stats, this.distanceTo(target.x, target.y));
  }

  /** A robot from this turn's senses is hit wherever in range it has moved to. Any other target is a square. */
  attack(target: Square): boolean {
    if (!this.canAttack(target)) return false;
    formulas.payForAttack(this.self, this.stats);
    const victim = this.army.robotAt(target);
    if (victim) victim.health -= formulas.damageOf(this.self, victim);
    if (victim === target && victim.id > 0) return this.#give({ do: "attack", target: victim.id });
    return this.#give({ do: "attack", at: [target.x, target.y] });
  }

  /** Whether it is ready and of a type that clears, and there is rubble that way. */
  canClear(direction: Direction | "HERE"): boolean {
    const hasRubble = this.army.terrain.rubbleAt(neighbour(this.self, direction)) > 0;
    return this.isCoreReady() && formulas.canClear(this.type) && hasRubble;
  }

  /** Clears some of the rubble on a square beside it, or on its own. */
  clear(direction: Direction | "HERE"): boolean {
    if (!this.canClear(direction)) return false;
    formulas.payForClear(this.self, this.stats);
    return this.#give({ do: "clear", dir: direction });
  }

  /** Whether it is a ready archon, the team has the parts, and the square that way is open. */
  canBuild(type: Buildable, direction: Direction): boolean {
    const stats = STATS[type];
    const isAffordable = stats.buildTime > 0 && this.parts >= stats.cost;
    return this.type === "archon" && this.isCoreReady() && isAffordable && this.#isOpen(direction, stats);
  }

  /** Builds a robot. Of several directions, it builds in the first that is open when its turn comes. */
  build(type: Buildable, ...directions: Direction[]): boolean {
    const open = directions.filter((direction) => this.canBuild(type, direction));
    if (!open[0]) return false;
    formulas.payForBuild(this.self, STATS[type]);
    this.army.parts -= STATS[type].cost;
    this.#expectRecruit(type, neighbour(this.self, open[0]), STATS[type].buildTime);
    return this.#give({ do: "build", dir: open.length === 1 ? open[0] : open, type });
  }

  /** Whether it is a ready archon, and a neutral robot stands on that square beside it. */
  canActivate(square: Square): boolean {
    const isNear = this.distanceTo(square.x, square.y) <= formulas.ACTIVATE_RANGE;
    return this.type === "archon" && this.isCoreReady() && isNear && this.army.robotAt(square)?.team === "neutral";
  }

  /** Makes the neutral robot on a square one of the team. */
  activate(square: Square): boolean {
    if (!this.canActivate(square)) return false;
    const neutral = this.army.robotAt(square)!;
    formulas.payForActivate(this.self);
    this.army.neutrals = this.army.neutrals.filter((other) => other !== neutral);
    this.#expectRecruit(neutral.type, square, 0);
    return this.#give({ do: "activate", at: [square.x, square.y] });
  }

  /** Whether it is an archon that has not repaired in this turn, and a friend in range, no archon, stands there. */
  canRepair(square: Square): boolean {
    const patient = this.army.robotAt(square);
    if (patient?.team !== this.team || patient.type === "archon") return false;
    const isNear = this.distanceTo(square.x, square.y) <= formulas.REPAIR_RANGE;
    return this.type === "archon" && this.canAct() && !this.#hasRepaired && isNear;
  }

  /** Gives 1 health to the friend on a square. It adds no delay. */
  repair(square: Square): boolean {
    if (!this.canRepair(square)) return false;
    const patient = this.army.robotAt(square)!;
    patient.health = Math.min(patient.maxHealth, patient.health + 1);
    this.#hasRepaired = true;
    return this.#give({ do: "repair", at: [square.x, square.y] });
  }

  /** Others read it in the next round. It adds a little to both delays, so signal after acting. */
  signal(radius: number, message?: readonly [number, number]): boolean {
    if (!this.canAct() || !(Number.isSafeInteger(radius) && radius >= 0)) return false;
    if (message) {
      const fits = message.length === 2 && message.every((number) => number === (number | 0));
      if (!fits || !formulas.canSendMessages(this.type) || ++this.#messages > formulas.MESSAGES_A_TURN) return false;
    } else if (++this.#plainSignals > formulas.PLAIN_SIGNALS_A_TURN) return false;
    formulas.payForSignal(this.self, this.stats, radius);
    return this.#give(message ? { do: "signal", radius, message: [...message] } : { do: "signal", radius });
  }

  /** Turns a turret into a `ttm`, which can move but not attack. */
  pack(): boolean {
    return this.#transform("turret", "ttm") && this.#give({ do: "pack" });
  }

  /** Turns a `ttm` back into a turret. */
  unpack(): boolean {
    return this.#transform("ttm", "turret") && this.#give({ do: "unpack" });
  }

  /** Destroys this robot. */
  disintegrate(): boolean {
    return this.#quit("disintegrate");
  }

  /** Gives up the match for the whole team. */
  resign(): boolean {
    return this.#quit("resign");
  }

  #isOpen(direction: Direction, stats: Stats): boolean {
    const step = STEPS[direction];
    return this.army.canStandAt(this.self.x + step.x, this.self.y + step.y, stats);
  }

  #transform(from: RobotType, to: RobotType): boolean {
    if (!this.canAct() || this.type !== from) return false;
    this.self.type = to;
    this.typeStats = STATS[to];
    formulas.payForPacking(this.self);
    return true;
  }

  #quit(how: "disintegrate" | "resign"): boolean {
    if (!this.canAct()) return false;
    this.#hasQuit = true;
    return this.#give({ do: how });
  }

  #expectRecruit(type: RobotType, { x, y }: Square, buildTurnsLeft: number): void {
    const { health, damage } = STATS[type];
    const idle = { coreDelay: 0, weaponDelay: 0, zombieInfection: 0, viperInfection: 0 };
    const unready = { coreReady: false, weaponReady: false, buildTurnsLeft };
    this.army.add({ id: 0, team: this.team, type, x, y, health, maxHealth: health, damage, ...idle, ...unready });
  }

  #give(order: Order): true {
    this.self.coreReady = this.isCoreReady();
    this.self.weaponReady = this.isWeaponReady();
    return this.army.give(this.id, order);
  }
}
