import { canCross } from "../formulas.ts";
import { indexOf, type Square } from "../geometry.ts";
import type { GameMap } from "../maps/map.ts";
import type { Stats } from "../robots.ts";
import type { Robot } from "./robot.ts";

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

  robotAt(square: Square): Robot | null {
    const index = indexOf(this, square);
    return index < 0 ? null : this.occupants[index]!;
  }

  /** On the map, with no robot. */
  isVacant(square: Square): boolean {
    const index = indexOf(this, square);
    return index >= 0 && this.occupants[index] === null;
  }

  isOpen(square: Square, stats: Stats): boolean {
    return this.isVacant(square) && canCross(stats, this.rubbleAt(square));
  }

  rubbleAt(square: Square): number {
    return this.rubble.amounts[indexOf(this, square)]!;
  }
}
