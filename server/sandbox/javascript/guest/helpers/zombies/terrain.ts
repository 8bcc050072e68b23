import { indexOf, markCircle, type Size, type Square } from "../../../../../../shared/games/zombies/geometry.ts";
import { STATS } from "../../../../../../shared/games/zombies/robots.ts";
import type { Tile, View } from "../../../../../../shared/games/zombies/schemas.ts";

/** What a team remembers of the ground: each square as it was when last in sight. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  /** Views are counted from 1. A tile holds only if the last view to show its square also listed it. */
  #views = 0;
  readonly #shownIn: Int32Array;
  readonly #listedIn: Int32Array;
  readonly #tiles: (Tile | null)[];
  readonly #piles = new Set<number>();

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.#shownIn = new Int32Array(width * height);
    this.#listedIn = new Int32Array(width * height).fill(-1);
    this.#tiles = new Array(width * height).fill(null);
  }

  /** Call it with each view. */
  update({ robots, terrain }: View): void {
    const view = ++this.#views;
    for (const robot of robots) {
      if (robot.buildTurnsLeft !== null) markCircle(this.#shownIn, this, robot, STATS[robot.type].sight, view);
    }
    for (const tile of terrain) {
      this.#listedIn[tile.index] = view;
      this.#tiles[tile.index] = tile;
      if (tile.parts > 0) this.#piles.add(tile.index);
    }
  }

  /** How many turns ago the square was in sight: 0 if it is now, and `Infinity` if it never was. */
  age(square: Square): number {
    const shownIn = this.#shownIn[indexOf(this, square)];
    return shownIn ? this.#views - shownIn : Number.POSITIVE_INFINITY;
  }

  /** 0 for a square that was never seen, like `partsAt`. */
  rubbleAt(square: Square): number {
    return this.#tile(indexOf(this, square))?.rubble ?? 0;
  }

  partsAt(square: Square): number {
    return this.#tile(indexOf(this, square))?.parts ?? 0;
  }

  /** Every square that held parts when it was last seen. */
  piles(): Tile[] {
    const piles: Tile[] = [];
    for (const index of this.#piles) {
      const tile = this.#tile(index);
      if (tile?.parts) piles.push(tile);
      else this.#piles.delete(index);
    }
    return piles;
  }

  #tile(index: number): Tile | null {
    return index >= 0 && this.#listedIn[index] === this.#shownIn[index] ? this.#tiles[index]! : null;
  }
}
