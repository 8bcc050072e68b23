import type { Placement } from "../maps/map.ts";
import { isUndead, type RobotType, STATS, type Stats, type Team } from "../robots.ts";
import type { Order } from "../schemas.ts";

export class Robot {
  readonly id: number;
  readonly team: Team;
  type: RobotType;
  stats: Stats;
  x = 0;
  y = 0;
  readonly maxHealth: number = 0;
  readonly damage: number = 0;
  health = 0;
  coreDelay = 0;
  weaponDelay = 0;
  zombieInfection = 0;
  viperInfection = 0;
  buildTurnsLeft = 0;
  isAlive = true;
  /** For its next turn. */
  orders: readonly Order[] | null = null;

  // What it has done in its latest turn.
  repairs = 0;
  plainSignals = 0;
  messages = 0;
  /** The index of the square that it attacked, or -1. */
  aim = -1;
  /** Why it dies at the end of its turn. */
  doom: "disintegrated" | "penalised" | null = null;

  constructor(id: number, { x, y, type, team }: Placement, strength: number) {
    this.id = id;
    this.team = team;
    this.type = type;
    this.stats = STATS[type];
    this.x = x;
    this.y = y;
    this.maxHealth = this.stats.health * strength;
    this.damage = this.stats.damage * strength;
    this.health = this.maxHealth;
  }

  get isWalker(): boolean {
    return isUndead(this.type) && this.type !== "den";
  }
}
