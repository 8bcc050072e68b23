import { canCross } from "../formulas.ts";
import { type Direction, STEPS } from "../geometry.ts";
import type { GameMap } from "../maps/map.ts";
import type { Stats } from "../robots.ts";
import type { Robot } from "./robot.ts";

export type Way = Direction | "HERE";

/** The index of every square beyond the edge. */
export const OFF_MAP = -1;

export const thousandths = (amount: number) => Math.round(amount * 1000);

/** An amount for each square. It keeps what digests, views and scenes need in order not to read every square. */
export class Layer {
  readonly amounts: Float64Array;
  /** Of all squares, in thousandths. */
  total = 0;
  /** Every index that was set, oldest first. */
  readonly #changes: number[] = [];

  constructor(amounts: readonly number[]) {
    this.amounts = Float64Array.from(amounts);
    for (const amount of amounts) this.total += thousandths(amount);
  }

  set(index: number, amount: number): void {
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

/** The rules know a square by its index, `y * width + x`. */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly rubble: Layer;
  readonly parts: Layer;
  readonly occupants: (Robot | null)[];

  constructor({ width, height, rubble, parts }: GameMap) {
    this.width = width;
    this.height = height;
    this.rubble = new Layer(rubble);
    this.parts = new Layer(parts);
    this.occupants = rubble.map(() => null);
  }

  indexAt(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : OFF_MAP;
  }

  beside({ x, y }: Robot, way: Way): number {
    const step = STEPS[way];
    return this.indexAt(x + step.x, y + step.y);
  }

  robotAt(square: number): Robot | null {
    return square === OFF_MAP ? null : this.occupants[square]!;
  }

  /** On the map, with no robot. */
  isVacant(square: number): boolean {
    return square !== OFF_MAP && this.occupants[square] === null;
  }

  isOpen(square: number, stats: Stats): boolean {
    return this.isVacant(square) && canCross(stats, this.rubbleAt(square));
  }

  rubbleAt(square: number): number {
    return this.rubble.amounts[square]!;
  }
}
