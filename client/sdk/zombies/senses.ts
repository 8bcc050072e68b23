import { INBOX_LIMIT } from "../../../shared/games/zombies/formulas.ts";
import type { Square } from "../../../shared/games/zombies/geometry.ts";
import type { RobotType, Side, Stats } from "../../../shared/games/zombies/robots.ts";
import type { SeenRobot, Setup, Tile, View } from "../../../shared/games/zombies/schemas.ts";
import type { Debug } from "../bot.ts";
import type { TeamState } from "./team-state.ts";

/** A signal that a robot has heard. */
export type Signal = Omit<View["signals"][number], "heardBy">;

/** What one robot knows: itself, what is in its own sight, its inbox and its memory. */
export class Senses<Memory extends object> {
  /** This robot's alone, for as long as it lives. */
  readonly memory: Partial<Memory> = {};
  /** Its state after the orders given so far. */
  self!: SeenRobot;
  /** @internal */
  protected typeStats!: Stats;
  protected readonly army: TeamState;
  #inbox: Signal[] = [];

  constructor(army: TeamState) {
    this.army = army;
  }

  /** It keeps this for life. */
  get id(): number {
    return this.self.id;
  }

  /** What it is. Packing and unpacking change this at once. */
  get type(): RobotType {
    return this.self.type;
  }

  /** Its type's row of `STATS`. */
  get stats(): Stats {
    return this.typeStats;
  }

  /** Its column, after the orders given so far. */
  get x(): number {
    return this.self.x;
  }

  /** Its row, after the orders given so far. */
  get y(): number {
    return this.self.y;
  }

  /** Your team. */
  get team(): Side {
    return this.army.setup.team;
  }

  /** What the game told before the first turn. */
  get setup(): Setup {
    return this.army.setup;
  }

  /** This round, from 0. */
  get round(): number {
    return this.army.context.round;
  }

  /** Whether it is night, which comes only in Armageddon. */
  get night(): boolean {
    return this.army.night;
  }

  /** The team's, less what this turn's orders spend. */
  get parts(): number {
    return this.army.parts;
  }

  /** The team's robots, with those under construction or ordered in this turn. */
  get robotCount(): number {
    return this.army.friends.length;
  }

  /** From 0 up to 1, and the same each time a seed is played. */
  random(): number {
    return this.army.context.random();
  }

  /** Text, dots and lines that the viewer shows when this robot is clicked. */
  debug(note: string | Debug): void {
    const remarks = typeof note === "object" && note !== null ? note : { text: String(note) };
    this.army.context.debug({ ...remarks, piece: remarks.piece ?? this.self.id });
  }

  /** Whether a square is on the map and in this robot's own sight. */
  canSense({ x, y }: Square): boolean {
    return this.distanceTo(x, y) <= this.typeStats.sight && this.army.terrain.flatIndexOf(x, y) >= 0;
  }

  /** Enemies, zombies and dens in its sight, but for those that the attacks ordered so far will kill. */
  senseHostiles(radius?: number): SeenRobot[] {
    return this.#inSight(this.army.hostiles, radius);
  }

  /** The team's other robots in its sight, or within a squared radius. One ordered in this turn has the id 0. */
  senseFriends(radius?: number): SeenRobot[] {
    return this.#inSight(this.army.friends, radius);
  }

  /** The neutral robots in its sight, or within a squared radius. */
  senseNeutrals(radius?: number): SeenRobot[] {
    return this.#inSight(this.army.neutrals, radius);
  }

  /** Who stands on a square, if it is in this robot's sight. */
  senseRobot(square: Square): SeenRobot | undefined {
    return this.canSense(square) ? this.army.robotAt(square) : undefined;
  }

  /** The rubble on a square, or `undefined` out of sight and off the map. */
  senseRubble(square: Square): number | undefined {
    return this.canSense(square) ? this.army.terrain.rubbleAt(square) : undefined;
  }

  /** The squares in sight that hold parts. */
  senseParts(): Tile[] {
    return this.army.terrain.sharedPiles().filter(({ x, y }) => this.distanceTo(x, y) <= this.typeStats.sight);
  }

  /** Empties the inbox, oldest first. It holds signals of every team. */
  readSignals(): Signal[] {
    const signals = this.#inbox;
    this.#inbox = [];
    return signals.length > INBOX_LIMIT ? signals.slice(-INBOX_LIMIT) : signals;
  }

  /** @internal */
  receive(signal: Signal): void {
    if (this.#inbox.push(signal) === 2 * INBOX_LIMIT) this.#inbox.splice(0, INBOX_LIMIT);
  }

  /** @internal */
  protected distanceTo(x: number, y: number): number {
    const { self } = this;
    return (self.x - x) * (self.x - x) + (self.y - y) * (self.y - y);
  }

  #inSight(robots: readonly SeenRobot[], radius = Number.POSITIVE_INFINITY): SeenRobot[] {
    const { self } = this;
    const { x, y } = self;
    const limit = Math.min(radius, this.typeStats.sight);
    const seen: SeenRobot[] = [];
    for (let i = 0; i < robots.length; i++) {
      const robot = robots[i]!;
      const dx = robot.x - x;
      const dy = robot.y - y;
      if (dx * dx + dy * dy <= limit && robot.health > 0 && robot !== self) seen.push(robot);
    }
    return seen;
  }
}
