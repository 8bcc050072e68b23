// All that a bot is ever told of the world is made in this file.
import { fallen, INBOX_LIMIT, isReady } from "./formulas.ts";
import { markCircle, squareAt } from "./geometry.ts";
import type { Side } from "./robots.ts";
import type { Board } from "./rules/board.ts";
import type { Robot } from "./rules/robot.ts";
import type { World } from "./rules/world.ts";
import type { Penalty, SeenRobot, Setup, Tile, View } from "./schemas.ts";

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

/** Makes one match's views. A square that has not changed is the same object in each. */
export class Views {
  readonly #world: World;
  readonly #inSight: Int32Array;
  /** By index, with `null` for bare ground. */
  #tiles: (Tile | null)[] | undefined;
  readonly #changes: (() => number[])[];

  constructor(world: World) {
    const { rubble, parts, occupants } = world.board;
    this.#world = world;
    this.#inSight = new Int32Array(occupants.length);
    this.#changes = [rubble.watch(), parts.watch()];
  }

  of(side: Side): View {
    const world = this.#world;
    const { board } = world;
    const own = world.robotsOf(side);
    const inSight = this.#inSight.fill(0);
    for (const robot of own) markCircle(inSight, board, robot, robot.stats.sight, 1);
    // Other teams' robots go by square, since their turn order would tell their ages.
    const others = world.robots
      .filter(({ team, x, y }) => team !== side && inSight[y * board.width + x] === 1)
      .sort((a, b) => a.y - b.y || a.x - b.x);
    return {
      parts: world.teams[side].parts,
      night: world.isNight,
      robots: own.concat(others).map((robot) => describe(robot, robot.team === side)),
      terrain: tilesInSight(this.#currentTiles(), inSight),
      ...signalsFor(world, side),
    };
  }

  #currentTiles(): (Tile | null)[] {
    const { board } = this.#world;
    this.#tiles ??= board.occupants.map((_, index) => tileAt(board, index));
    for (const changes of this.#changes) for (const index of changes()) this.#tiles[index] = tileAt(board, index);
    return this.#tiles;
  }
}

function tileAt(board: Board, index: number): Tile | null {
  const rubble = board.rubble.amounts[index]!;
  const parts = board.parts.amounts[index]!;
  const { x, y } = squareAt(board, index);
  return rubble > 0 || parts > 0 ? { index, x, y, rubble, parts } : null;
}

function tilesInSight(tiles: readonly (Tile | null)[], inSight: Int32Array): Tile[] {
  const seen: Tile[] = [];
  for (let index = 0; index < inSight.length; index++) {
    if (inSight[index] === 1 && tiles[index] !== null) seen.push(tiles[index]!);
  }
  return seen;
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
function signalsFor(world: World, side: Side): Pick<View, "signals" | "listeners"> {
  const signals: View["signals"] = [];
  const listeners: number[][] = [];
  const places = new Map<string, number>();
  const received = new Map<Robot, number>();
  const hasRoom = (robot: Robot) => received.set(robot, (received.get(robot) ?? 0) + 1).get(robot)! <= INBOX_LIMIT;
  const mayOverflow = world.signals.length > INBOX_LIMIT;

  // Newest first, because a full inbox drops the oldest.
  for (const { id, team, x, y, message, hearers } of world.signals.toReversed()) {
    const ids = hearers.filter((robot) => robot.team === side && (!mayOverflow || hasRoom(robot))).map(({ id }) => id);
    if (ids.length === 0) continue;
    const key = ids.join();
    if (!places.has(key)) places.set(key, listeners.push(ids) - 1);
    signals.push({ id, team, x, y, message: message && [...message], heardBy: places.get(key)! });
  }
  return { signals: signals.reverse(), listeners };
}
