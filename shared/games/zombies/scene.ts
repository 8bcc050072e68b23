import { sidesOf } from "./robots.ts";
import type { Layer } from "./rules/board.ts";
import type { Robot } from "./rules/robot.ts";
import type { World } from "./rules/world.ts";
import type { Piece, Scene } from "./schemas.ts";

/** Makes one match's scenes. Rows and robots that look as they did are the same objects in each. */
export class Scenes {
  readonly #world: World;
  readonly #rubble: () => number[][];
  readonly #parts: () => number[][];
  readonly #pieces = new WeakMap<Robot, Piece>();

  constructor(world: World) {
    const { rubble, parts, width } = world.board;
    this.#world = world;
    // Rounding rubble down keeps it on the right side of 50 and of 100.
    this.#rubble = rowsOf(rubble, width, Math.floor);
    this.#parts = rowsOf(parts, width, Math.ceil);
  }

  now(): Scene {
    const { round, map, robots, teams, dens } = this.#world;
    const wave = dens.forecast();
    return {
      round,
      armageddon: map.armageddon,
      rubble: this.#rubble(),
      parts: this.#parts(),
      robots: robots.map((robot) => this.#piece(robot)),
      stocks: sidesOf(map).map((side) => Math.floor(teams[side].parts)),
      nextWave: wave && wave.round < map.rounds ? wave : null,
    };
  }

  #piece(robot: Robot): Piece {
    const { id, team, type, x, y, aim } = robot;
    const health = Math.ceil(robot.health);
    const condition = conditionOf(robot);
    const was = this.#pieces.get(robot);
    const isInPlace = was?.x === x && was.y === y && was.aim === aim;
    if (isInPlace && was.type === type && was.health === health && was.condition === condition) return was;
    const piece = { id, team, type, x, y, health, maxHealth: Math.ceil(robot.maxHealth), condition, aim };
    this.#pieces.set(robot, piece);
    return piece;
  }
}

function conditionOf({ viperInfection, zombieInfection, buildTurnsLeft }: Robot): Piece["condition"] {
  if (viperInfection > 0) return "poisoned";
  if (zombieInfection > 0) return "bitten";
  return buildTurnsLeft > 0 ? "unfinished" : "well";
}

/** Follows a layer as rows of whole numbers, making again only the rows that changed. */
function rowsOf(layer: Layer, width: number, round: (amount: number) => number): () => number[][] {
  const changes = layer.watch();
  const rowAt = (y: number) => Array.from(layer.amounts.subarray(y * width, (y + 1) * width), round);
  let rows: number[][] | undefined;
  return () => {
    const stale = new Set(changes().map((index) => Math.floor(index / width)));
    rows ??= Array.from({ length: layer.amounts.length / width }, (_, y) => rowAt(y));
    if (stale.size > 0) rows = rows.map((row, y) => (stale.has(y) ? rowAt(y) : row));
    return rows;
  };
}
