import type { Debug } from "../../../../../../client/sdk/bot.ts";
import { INBOX_LIMIT } from "../../../../../../shared/games/zombies/formulas.ts";
import { distance, isOnMap, type Square } from "../../../../../../shared/games/zombies/geometry.ts";
import { type RobotType, type Side, STATS, type Stats } from "../../../../../../shared/games/zombies/robots.ts";
import type { SeenRobot, Setup, Tile, View } from "../../../../../../shared/games/zombies/schemas.ts";
import type { TeamState } from "./team-state.ts";

export type Signal = Omit<View["signals"][number], "heardBy">;

/** What one robot knows: itself, what is in its own sight, its inbox and its memory. */
export class Senses<Memory extends object> {
  /** This robot's alone, for as long as it lives. */
  readonly memory: Partial<Memory> = {};
  /** Its state after the orders given so far. */
  self!: SeenRobot;
  protected readonly army: TeamState;
  #inbox: Signal[] = [];

  constructor(army: TeamState) {
    this.army = army;
  }

  get id(): number {
    return this.self.id;
  }

  get type(): RobotType {
    return this.self.type;
  }

  get stats(): Stats {
    return STATS[this.self.type];
  }

  get x(): number {
    return this.self.x;
  }

  get y(): number {
    return this.self.y;
  }

  get team(): Side {
    return this.army.setup.team;
  }

  get setup(): Setup {
    return this.army.setup;
  }

  get round(): number {
    return this.army.context.round;
  }

  get night(): boolean {
    return this.army.night;
  }

  /** The team's, less what this turn's orders spend. */
  get parts(): number {
    return this.army.parts;
  }

  get robotCount(): number {
    return this.army.friends.length;
  }

  random(): number {
    return this.army.context.random();
  }

  debug(note: string | Debug): void {
    // Putting its id into the note would take steps.
    (this.army.context as { debug(note: string | Debug, speaker: SeenRobot): void }).debug(note, this.self);
  }

  canSense(square: Square): boolean {
    return isOnMap(this.setup, square) && distance(this.self, square) <= this.stats.sight;
  }

  /** Enemies, zombies and dens, but for those that the attacks ordered so far will kill. */
  senseHostiles(radius?: number): SeenRobot[] {
    return this.#inSight(this.army.hostiles, radius);
  }

  senseFriends(radius?: number): SeenRobot[] {
    return this.#inSight(this.army.friends, radius);
  }

  senseNeutrals(radius?: number): SeenRobot[] {
    return this.#inSight(this.army.neutrals, radius);
  }

  senseRobot(square: Square): SeenRobot | undefined {
    return this.canSense(square) ? this.army.robotAt(square) : undefined;
  }

  /** `undefined` out of sight and off the map. */
  senseRubble(square: Square): number | undefined {
    return this.canSense(square) ? this.army.terrain.rubbleAt(square) : undefined;
  }

  /** The squares in sight that hold parts. */
  senseParts(): Tile[] {
    return this.army.terrain.piles().filter((pile) => this.canSense(pile));
  }

  /** Empties the inbox, oldest first. It holds signals of every team. */
  readSignals(): Signal[] {
    const signals = this.#inbox.slice(-INBOX_LIMIT);
    this.#inbox = [];
    return signals;
  }

  /** @internal */
  receive(signal: Signal): void {
    if (this.#inbox.push(signal) === 2 * INBOX_LIMIT) this.#inbox.splice(0, INBOX_LIMIT);
  }

  #inSight(robots: readonly SeenRobot[], radius = Number.POSITIVE_INFINITY): SeenRobot[] {
    const { self } = this;
    const limit = Math.min(radius, this.stats.sight);
    return robots.filter((robot) => distance(self, robot) <= limit && robot.health > 0 && robot !== self);
  }
}
