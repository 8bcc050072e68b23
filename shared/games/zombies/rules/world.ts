import type { GameMap } from "../maps/map.ts";
import { isNight, outbreakFactor } from "../outbreak.ts";
import { isSide, type RobotType, type Side, TEAMS, type Team } from "../robots.ts";
import type { Event } from "../schemas.ts";
import { Board } from "./board.ts";
import { Dens } from "./dens.ts";
import { Ids } from "./ids.ts";
import { Robot } from "./robot.ts";
import type { Signal } from "./signals.ts";
import { openStream, type Stream } from "./streams.ts";
import type { TieBreak } from "./tie-breaks.ts";
import type { Witness } from "./witness.ts";

const STARTING_PARTS = 300;

export type Reason = "destroyed" | "overrun" | "cleansed" | TieBreak;

export type Ending = { winner: Side | "zombie"; reason: Reason };

/** What the rules need of a map once its board and its robots are set up. */
type Terms = Pick<GameMap, "width" | "height" | "rounds" | "armageddon" | "schedule" | "robots">;

/** The whole state of a match. */
export class World {
  readonly map: Terms;
  readonly board: Board;
  /** Whoever makes a world sets this, once its robots stand. */
  dens!: Dens;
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
  /** By id, with nothing for the dead and for ids not yet given out. */
  #byId: (Robot | null | undefined)[] = [];
  readonly #ids: Ids;

  constructor(map: Terms, board: Board, ids: Ids, preyStream: Stream, walkStream: Stream) {
    const team = (parts: number) => ({ parts, robots: 0, archons: 0 });
    this.map = map;
    this.board = board;
    this.teams = { A: team(STARTING_PARTS), B: team(STARTING_PARTS), neutral: team(0), zombie: team(0) };
    this.#ids = ids;
    this.preyStream = preyStream;
    this.walkStream = walkStream;
  }

  static begin(map: GameMap, seed: string): World {
    const ids = new Ids(openStream(seed, "id"));
    const world = new World(map, Board.of(map), ids, openStream(seed, "prey"), openStream(seed, "walk"));
    for (const { type, team, x, y } of map.robots) world.create(type, team, world.board.indexAt(x, y));
    world.dens = Dens.of(map, world.robots);
    return world;
  }

  /** Between rounds. The dead never change, and a round replaces `signals` and `events`, so those are shared. */
  clone(): World {
    const { map, board, preyStream, walkStream, round, signals, events, signalsSent, ending } = this;
    const copy = new World(map, board.withoutRobots(), this.#ids.clone(), preyStream.clone(), walkStream.clone());
    copy.#byId = new Array(this.#byId.length);
    for (const robot of this.robots) {
      const twin = robot.clone();
      copy.#enlist(twin);
      copy.board.occupants[twin.square] = twin;
    }
    for (const team of TEAMS) copy.teams[team].parts = this.teams[team].parts;
    const twinOf = (robot: Robot) => copy.#byId[robot.id] ?? robot;
    copy.present = this.present.map(twinOf);
    copy.dens = this.dens.clone(twinOf);
    return Object.assign(copy, { round, signals, events, signalsSent, ending });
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
    return this.add(new Robot(this.#ids.next(), type, team, strength), square);
  }

  /** It takes its turns after all that are there already. */
  add(robot: Robot, square: number): Robot {
    robot.createdAt = this.signalsSent;
    while (this.#byId.length < robot.id) this.#byId.push(null);
    this.#enlist(robot);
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

  #enlist(robot: Robot): void {
    this.robots.push(robot);
    this.#byId[robot.id] = robot;
    if (isSide(robot.team)) this.commanded.push(robot);
    this.#count(robot, 1);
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
