import { canCross } from "../formulas.ts";
import { type Direction, type Size, STEPS } from "../geometry.ts";
import type { GameMap } from "../maps/map.ts";
import type { Stats } from "../robots.ts";
import type { Robot } from "./robot.ts";

export type Way = Direction | "HERE";

/** The index of every square beyond the edge. */
export const OFF_MAP = -1;

export const thousandths = (amount: number) => Math.round(amount * 1000);

/** An amount for each square. It keeps what digests, views and scenes need in order not to read every square. */
export class Layer {
  amounts: Float64Array;
  /** Of all squares, in thousandths. */
  total: number;
  /** Every index that was set, oldest first. */
  readonly #changes: number[] = [];
  /** Few rounds change a layer, so it and its clones have the same `amounts` until one does. */
  #isShared = false;

  constructor(amounts: Float64Array, total: number) {
    this.amounts = amounts;
    this.total = total;
  }

  static of(amounts: readonly number[]): Layer {
    let total = 0;
    for (const amount of amounts) total += thousandths(amount);
    return new Layer(Float64Array.from(amounts), total);
  }

  clone(): Layer {
    const copy = new Layer(this.amounts, this.total);
    this.#isShared = copy.#isShared = true;
    return copy;
  }

  set(index: number, amount: number): void {
    if (this.#isShared) this.amounts = this.amounts.slice();
    this.#isShared = false;
    this.total += thousandths(amount) - thousandths(this.amounts[index]!);
    this.amounts[index] = amount;
    this.#changes.push(index);
  }

  /** Each call of the returned function lists the indexes that were set since the call before. */
  watch(): () => number[] {
    let told = this.#changes.length;
    return () => {
      const unread = this.#changes.slice(told);
      told = this.#changes.length;
      return unread;
    };
  }
}

type Occupants = (Robot | null | undefined)[];

/** The rules know a square by its index, `y * width + x`. */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly rubble: Layer;
  readonly parts: Layer;
  /** In a model it has holes, as filling a long list is slow in the sandbox. */
  readonly occupants: Occupants;

  constructor({ width, height }: Size, rubble: Layer, parts: Layer, occupants: Occupants) {
    this.width = width;
    this.height = height;
    this.rubble = rubble;
    this.parts = parts;
    this.occupants = occupants;
  }

  /** With no robots yet. */
  static of(map: GameMap): Board {
    const occupants = map.rubble.map(() => null);
    return new Board(map, Layer.of(map.rubble), Layer.of(map.parts), occupants);
  }

  static bare(size: Size): Board {
    const squares = size.width * size.height;
    const layer = () => new Layer(new Float64Array(squares), 0);
    return new Board(size, layer(), layer(), new Array(squares));
  }

  withoutRobots(): Board {
    return new Board(this, this.rubble.clone(), this.parts.clone(), new Array(this.occupants.length));
  }

  indexAt(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : OFF_MAP;
  }

  beside({ x, y }: Robot, way: Way): number {
    const step = STEPS[way];
    return this.indexAt(x + step.x, y + step.y);
  }

  robotAt(square: number): Robot | null {
    return square === OFF_MAP ? null : (this.occupants[square] ?? null);
  }

  /** On the map, with no robot. */
  isVacant(square: number): boolean {
    return square !== OFF_MAP && (this.occupants[square] ?? null) === null;
  }

  isOpen(square: number, stats: Stats): boolean {
    return this.isVacant(square) && canCross(stats, this.rubbleAt(square));
  }

  rubbleAt(square: number): number {
    return this.rubble.amounts[square]!;
  }
}
