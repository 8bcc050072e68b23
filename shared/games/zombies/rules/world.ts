import type { GameMap } from "../maps/map.ts";
import { isNight, outbreakFactor } from "../outbreak.ts";
import { isSide, type RobotType, type Side, type Team } from "../robots.ts";
import type { Event } from "../schemas.ts";
import { Board } from "./board.ts";
import { Dens } from "./dens.ts";
import { Robot } from "./robot.ts";
import type { Signal } from "./signals.ts";
import { openStream, type Stream, shuffledIds } from "./streams.ts";
import type { Witness } from "./witness.ts";

const STARTING_PARTS = 300;

export type Reason =
  "destroyed" | "overrun" | "cleansed" | "archon-count" | "archon-health" | "net-worth" | "archon-id";

export type Ending = { winner: Side | "zombie"; reason: Reason };

/** The whole state of a match. */
export class World {
  readonly map: GameMap;
  readonly board: Board;
  readonly dens: Dens;
  readonly preyStream: Stream;
  readonly walkStream: Stream;
  /** The round being played, or between rounds the next. */
  round = 0;
  /** In turn order. The dead stay until the round ends. */
  robots: Robot[] = [];
  /** All that took part in the latest round, dead or alive, in turn order. */
  present: readonly Robot[] = [];
  /** The living robots of A and B, in turn order. */
  readonly commanded: Robot[] = [];
  /** Only A and B spend their parts. */
  readonly teams: Record<Team, { parts: number; robots: number; archons: number }>;
  /** Those of the latest round. */
  signals: Signal[] = [];
  events: Event[] = [];
  /** In the whole match. */
  signalsSent = 0;
  ending: Ending | null = null;
  /** Only in a round that a viewer looks into. */
  witness: Witness | null = null;
  /** By id, with `null` for the dead and for ids not yet given out. */
  readonly #byId: (Robot | null)[] = [];
  readonly #ids: Iterator<number, never>;

  constructor(map: GameMap, seed: string) {
    const team = (parts: number) => ({ parts, robots: 0, archons: 0 });
    this.map = map;
    this.board = new Board(map);
    this.teams = { A: team(STARTING_PARTS), B: team(STARTING_PARTS), neutral: team(0), zombie: team(0) };
    this.#ids = shuffledIds(openStream(seed, "id"));
    this.preyStream = openStream(seed, "prey");
    this.walkStream = openStream(seed, "walk");
    for (const { type, team, x, y } of map.robots) this.create(type, team, this.board.indexAt(x, y));
    this.dens = new Dens(map, this.robots);
  }

  get isNight(): boolean {
    return isNight(this.round, this.map.armageddon);
  }

  get isArmageddonDay(): boolean {
    return this.map.armageddon && !this.isNight;
  }

  living(id: number): Robot | null {
    return this.#byId[id] ?? null;
  }

  robotsOf(side: Side): Robot[] {
    return this.commanded.filter(({ team }) => team === side);
  }

  create(type: RobotType, team: Team, square: number): Robot {
    const strength = team === "zombie" ? outbreakFactor(this.round, this.map.armageddon) : 1;
    const robot = new Robot(this.#ids.next().value, type, team, strength);
    robot.createdAt = this.signalsSent;
    this.robots.push(robot);
    while (this.#byId.length < robot.id) this.#byId.push(null);
    this.#byId[robot.id] = robot;
    if (isSide(robot.team)) this.commanded.push(robot);
    this.#count(robot, 1);
    this.#arrive(robot, square);
    return robot;
  }

  relocate(robot: Robot, square: number): void {
    robot.movedAt = this.signalsSent;
    robot.formerX = robot.x;
    robot.formerY = robot.y;
    this.board.occupants[robot.square] = null;
    this.#arrive(robot, square);
  }

  remove(robot: Robot): void {
    robot.isAlive = false;
    robot.removedAt = this.signalsSent;
    this.#byId[robot.id] = null;
    this.board.occupants[robot.square] = null;
    if (isSide(robot.team)) this.commanded.splice(this.commanded.indexOf(robot), 1);
    this.#count(robot, -1);
  }

  announce(type: Event["type"], robot: Robot | null, by: Team | null = null, count = 1): void {
    const subject = robot && { team: robot.team, type: robot.type, x: robot.x, y: robot.y };
    this.events.push({ type, robot: subject, by, count });
  }

  #count({ team, type }: Robot, change: number): void {
    this.teams[team].robots += change;
    if (type === "archon") this.teams[team].archons += change;
  }

  #arrive(robot: Robot, square: number): void {
    const { occupants, parts, width } = this.board;
    occupants[square] = robot;
    robot.square = square;
    robot.y = (square / width) | 0;
    robot.x = square - robot.y * width;
    if (robot.type !== "archon" || !isSide(robot.team) || parts.amounts[square] === 0) return;
    this.teams[robot.team].parts += parts.amounts[square]!;
    parts.set(square, 0);
  }
}
