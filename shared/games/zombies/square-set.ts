import type { Size } from "./geometry.ts";

/** Some squares of a map, by index. It has a bit for each, so that 32 are marked or compared at once. */
export class SquareSet {
  readonly #width: number;
  readonly #height: number;
  /** Square `i` is bit `i % 32` of word `i >> 5`. A shift takes that remainder by itself. */
  readonly #words: Int32Array;

  constructor({ width, height }: Size) {
    this.#width = width;
    this.#height = height;
    // A row of a circle is written to two words, so there is one to spare.
    this.#words = new Int32Array(((width * height) >> 5) + 2);
  }

  has(square: number): boolean {
    return (this.#words[square >> 5]! & (1 << square)) !== 0;
  }

  add(square: number): void {
    this.#words[square >> 5]! |= 1 << square;
  }

  delete(square: number): void {
    this.#words[square >> 5]! &= ~(1 << square);
  }

  /** The two sets are of one map. */
  copyFrom(other: SquareSet): void {
    this.#words.set(other.#words);
  }

  clear(): void {
    this.#words.fill(0);
  }

  /** Adds what a robot sees, which is at most 15 squares to each side, or else the whole map. */
  addSight(x: number, y: number, sight: number): void {
    const words = this.#words;
    if (sight === Number.POSITIVE_INFINITY) return this.#addAll();
    const width = this.#width;
    const rows = circles[sight] ?? drawCircle(sight);
    const reach = rows.length >> 1;
    const left = Math.max(0, x - reach);
    const cut = left - (x - reach);
    const onMap = ~(-1 << Math.min(31, width - left));
    const bottom = Math.min(this.#height - 1, y + reach);
    for (let row = Math.max(0, y - reach); row <= bottom; row++) {
      const bits = (rows[row - y + reach]! >> cut) & onMap;
      const first = row * width + left;
      words[first >> 5]! |= bits << first;
      words[(first >> 5) + 1]! |= (bits >> 1) >> ~first;
    }
  }

  /** The squares that are also in `other`, row by row. */
  within(other: SquareSet): number[] {
    return this.#list(other, 0);
  }

  /** The squares that are not in `other`, row by row. */
  outside(other: SquareSet): number[] {
    return this.#list(other, -1);
  }

  #addAll(): void {
    const count = this.#width * this.#height;
    this.#words.fill(-1, 0, count >> 5);
    this.#words[count >> 5] = ~(-1 << count);
  }

  #list(other: SquareSet, flip: number): number[] {
    const mine = this.#words;
    const theirs = other.#words;
    const squares: number[] = [];
    for (let word = 0; word < mine.length; word++) {
      for (let bits = mine[word]! & (theirs[word]! ^ flip); bits !== 0; bits &= bits - 1) {
        squares.push(32 * word + 31 - Math.clz32(bits & -bits));
      }
    }
    return squares;
  }
}

/** By radius. */
const circles: Int32Array[] = [];

/** A circle's rows from the top, each with a bit for each square from the left. */
function drawCircle(radius: number): Int32Array {
  const reach = Math.floor(Math.sqrt(radius));
  circles[radius] = Int32Array.from({ length: 2 * reach + 1 }, (_, row) => {
    const half = Math.floor(Math.sqrt(radius - (row - reach) ** 2));
    return (2 ** (2 * half + 1) - 1) << (reach - half);
  });
  return circles[radius];
}
