// All that a bot is ever told of the world is made in this file.
import { fallen, INBOX_LIMIT, isReady } from "./formulas.ts";
import { squareAt } from "./geometry.ts";
import type { Side } from "./robots.ts";
import type { Board } from "./rules/board.ts";
import type { Robot } from "./rules/robot.ts";
import { hears } from "./rules/signals.ts";
import type { World } from "./rules/world.ts";
import type { Penalty, SeenRobot, Setup, Tile, View } from "./schemas.ts";
import { SquareSet } from "./square-set.ts";

export function setupOf({ map }: World, team: Side, penalty: Penalty): Setup {
  const { width, height, rounds, armageddon, schedule } = map;
  const startsOf = (side: Side) =>
    map.robots
      .filter((robot) => robot.type === "archon" && robot.team === side)
      .map(({ x, y }) => ({ x, y }))
      .sort((a, b) => a.x - b.x || a.y - b.y);
  const archons = { A: startsOf("A"), B: startsOf("B") };
  return { team, width, height, rounds, armageddon, penalty, archons, schedule };
}

type Hearing = Pick<View, "signals" | "listeners">;

/** Makes one match's views. A square that has not changed is the same object in each. */
export class Views {
  readonly #world: World;
  readonly #sight: SquareSet;
  /** The squares that hold rubble or parts, and a tile for each that a view has shown since it last changed. */
  readonly #covered: SquareSet;
  #tiles: (Tile | null | undefined)[];
  /** Clones have the same `#tiles` until their boards differ. */
  #isShared = false;
  readonly #changes: (() => number[])[];
  /** What a model's seat heard before its first round. A view tells too little of its signals to send them again. */
  #heard: (Hearing & { round: number; side: Side }) | undefined;

  private constructor(world: World, tiles: (Tile | null | undefined)[]) {
    const { board } = world;
    this.#world = world;
    this.#sight = new SquareSet(board);
    this.#covered = new SquareSet(board);
    this.#tiles = tiles;
    this.#changes = [board.rubble.watch(), board.parts.watch()];
  }

  static begin(world: World): Views {
    const views = new Views(world, new Array(world.board.occupants.length).fill(null));
    for (let square = 0; square < views.#tiles.length; square++) views.#survey(square);
    return views;
  }

  /** For a world that was imagined from this view, and is bare beyond it. */
  static resume(world: World, side: Side, { terrain, signals, listeners }: View): Views {
    const views = new Views(world, []);
    for (const { index } of terrain) views.#covered.add(index);
    views.#heard = { round: world.round, side, signals, listeners };
    return views;
  }

  /** For a clone of its world. */
  clone(world: World): Views {
    this.#catchUp();
    const copy = new Views(world, this.#tiles);
    this.#isShared = copy.#isShared = true;
    copy.#covered.copyFrom(this.#covered);
    copy.#heard = this.#heard;
    return copy;
  }

  of(side: Side): View {
    const world = this.#world;
    const robots = this.#lookAround(side);
    // Other teams' robots go by square, since their turn order would tell their ages.
    for (const robot of this.#othersInSight(side)) robots.push(describe(robot, false));
    const { signals, listeners } = this.#hearing(side);
    return {
      parts: world.teams[side].parts,
      night: world.isNight,
      robots,
      terrain: this.#terrain(),
      signals,
      listeners,
    };
  }

  /** Marks what the team's robots see, and describes them. */
  #lookAround(side: Side): SeenRobot[] {
    const { commanded } = this.#world;
    const own: SeenRobot[] = [];
    this.#sight.clear();
    for (let i = 0; i < commanded.length; i++) {
      const robot = commanded[i]!;
      if (robot.team !== side) continue;
      this.#sight.addSight(robot.x, robot.y, robot.stats.sight);
      own.push(describe(robot, true));
    }
    return own;
  }

  #othersInSight(side: Side): Robot[] {
    const { robots } = this.#world;
    const others: Robot[] = [];
    for (let i = 0; i < robots.length; i++) {
      if (robots[i]!.team !== side && this.#sight.has(robots[i]!.square)) others.push(robots[i]!);
    }
    return others.sort((a, b) => a.square - b.square);
  }

  #hearing(side: Side): Hearing {
    const world = this.#world;
    if (this.#heard?.round === world.round && this.#heard.side === side) return this.#heard;
    return world.signals.length > 0 ? signalsFor(world, side) : { signals: [], listeners: [] };
  }

  #terrain(): Tile[] {
    this.#catchUp();
    const squares = this.#sight.within(this.#covered);
    const terrain: Tile[] = [];
    for (let i = 0; i < squares.length; i++) {
      const square = squares[i]!;
      this.#tiles[square] ??= tileAt(this.#world.board, square);
      terrain.push(this.#tiles[square]);
    }
    return terrain;
  }

  #catchUp(): void {
    for (const changes of this.#changes) for (const square of changes()) this.#survey(square);
  }

  #survey(square: number): void {
    const { rubble, parts } = this.#world.board;
    // A model's list is mostly holes, which `slice` would visit.
    if (this.#isShared) this.#tiles = Object.assign([], this.#tiles);
    this.#isShared = false;
    this.#tiles[square] = null;
    if (rubble.amounts[square]! > 0 || parts.amounts[square]! > 0) this.#covered.add(square);
    else this.#covered.delete(square);
  }
}

function tileAt(board: Board, index: number): Tile {
  const { x, y } = squareAt(board, index);
  return { index, x, y, rubble: board.rubble.amounts[index]!, parts: board.parts.amounts[index]! };
}

/** As with the original's bytecodes, each robot adds to the budget: a hundredth, and an archon or a scout two. */
export function budgetScale({ robots }: View): number {
  const own = robots.filter(({ buildTurnsLeft }) => buildTurnsLeft !== null);
  const shares = own.length + own.filter(({ type }) => type === "archon" || type === "scout").length;
  return 1 + shares / 100;
}

function describe(robot: Robot, isOwn: boolean): SeenRobot {
  const coreDelay = isOwn ? fallen(robot.coreDelay) : robot.coreDelay;
  const weaponDelay = isOwn ? fallen(robot.weaponDelay) : robot.weaponDelay;
  const isFinished = robot.buildTurnsLeft === 0;
  return {
    id: robot.id,
    team: robot.team,
    type: robot.type,
    x: robot.x,
    y: robot.y,
    health: robot.health,
    maxHealth: robot.maxHealth,
    damage: robot.damage,
    coreDelay,
    weaponDelay,
    zombieInfection: robot.zombieInfection,
    viperInfection: robot.viperInfection,
    coreReady: isOwn ? isFinished && isReady(coreDelay) : null,
    weaponReady: isOwn ? isFinished && isReady(weaponDelay) : null,
    buildTurnsLeft: isOwn ? robot.buildTurnsLeft : null,
  };
}

/** Each signal stands once, and so does each set of listeners, so that a flood of signals makes no flood of bytes. */
function signalsFor(world: World, side: Side): Hearing {
  const signals: View["signals"] = [];
  const listeners: number[][] = [];
  const audience = world.present.filter(({ team }) => team === side);
  const places = new Map<string, number>();
  const received = new Map<Robot, number>();
  const hasRoom = (robot: Robot) => received.set(robot, (received.get(robot) ?? 0) + 1).get(robot)! <= INBOX_LIMIT;
  const mayOverflow = world.signals.length > INBOX_LIMIT;

  // Newest first, because a full inbox drops the oldest.
  for (const signal of world.signals.toReversed()) {
    const { id, team, x, y, message } = signal;
    const ids: number[] = [];
    for (const robot of audience) {
      if (hears(robot, signal) && (!mayOverflow || hasRoom(robot))) ids.push(robot.id);
    }
    if (ids.length === 0) continue;
    const key = ids.join();
    if (!places.has(key)) places.set(key, listeners.push(ids) - 1);
    signals.push({ id, team, x, y, message: message && [...message], heardBy: places.get(key)! });
  }
  return { signals: signals.reverse(), listeners };
}
