import { isUndead, type RobotType, STATS, type Stats, type Team } from "../robots.ts";
import type { Order } from "../schemas.ts";

/** Stands in a field until the constructor sets it, as V8 compiles the rules again when a field first gets a fraction. */
const FRACTION: number = 0.5;

export class Robot {
  readonly id: number;
  readonly team: Team;
  readonly isWalker: boolean;
  type: RobotType;
  stats: Stats;
  x = 0;
  y = 0;
  /** The index of the square that it stands on. */
  square = 0;
  readonly maxHealth: number = FRACTION;
  readonly damage: number = FRACTION;
  health = FRACTION;
  coreDelay = FRACTION;
  weaponDelay = FRACTION;
  zombieInfection = 0;
  viperInfection = 0;
  buildTurnsLeft = 0;
  isAlive = true;
  /** For its next turn. */
  orders: readonly Order[] | null = null;

  // What `hears` needs. A time is the number of signals that had been sent, and the former square is where it moved from.
  createdAt = 0;
  movedAt = 0;
  removedAt = 0;
  formerX = 0;
  formerY = 0;

  // What it has done in its latest turn.
  repairs = 0;
  plainSignals = 0;
  messages = 0;
  /** The index of the square that it attacked, or -1. */
  aim = -1;
  /** Why it dies at the end of its turn. */
  doom: "disintegrated" | "penalised" | null = null;

  constructor(id: number, type: RobotType, team: Team, strength: number) {
    this.id = id;
    this.team = team;
    this.isWalker = isUndead(type) && type !== "den";
    this.type = type;
    this.stats = STATS[type];
    this.maxHealth = this.stats.health * strength;
    this.damage = this.stats.damage * strength;
    this.health = this.maxHealth;
    this.coreDelay = this.weaponDelay = 0;
  }

  clone(): Robot {
    return Object.assign(new Robot(this.id, this.type, this.team, 1), this);
  }

  distanceTo(x: number, y: number): number {
    return (this.x - x) * (this.x - x) + (this.y - y) * (this.y - y);
  }
}
