import type { Size, Square } from "../../../shared/games/zombies/geometry.ts";
import { STATS } from "../../../shared/games/zombies/robots.ts";
import type { Tile, View } from "../../../shared/games/zombies/schemas.ts";
import { SquareSet } from "../../../shared/games/zombies/square-set.ts";

/** What a team remembers of the ground: each square as it was when last in sight. */
export class Terrain {
  /** The map's columns. */
  readonly width: number;
  /** The map's rows. */
  readonly height: number;
  /** Views are counted from 1. */
  #views = 0;
  #sight: SquareSet;
  #formerSight: SquareSet;
  /** For a square that has gone out of sight, the last view to show it. */
  readonly #lostAfter: Int32Array;
  /** A tile holds only if the last view to show its square also listed it. */
  readonly #listedIn: Int32Array;
  readonly #tiles: (Tile | null)[];
  /** The squares where parts were seen, in the order of that. */
  readonly #pileSquares = new Set<number>();
  /** Their tiles, once they are asked for in a turn. */
  #piles: Tile[] | undefined;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.#sight = new SquareSet({ width, height });
    this.#formerSight = new SquareSet({ width, height });
    this.#lostAfter = new Int32Array(width * height);
    this.#listedIn = new Int32Array(width * height).fill(-1);
    this.#tiles = new Array(width * height).fill(null);
  }

  /** Call it with each view. */
  update({ robots, terrain }: View): void {
    this.#look(robots);
    this.#views++;
    this.#piles = undefined;
    for (let i = 0; i < terrain.length; i++) {
      const tile = terrain[i]!;
      this.#listedIn[tile.index] = this.#views;
      if (this.#tiles[tile.index] === tile) continue;
      this.#tiles[tile.index] = tile;
      if (tile.parts > 0) this.#pileSquares.add(tile.index);
    }
  }

  /** How many turns ago the square was in sight: 0 if it is now, and `Infinity` if it never was. */
  age({ x, y }: Square): number {
    const shownIn = this.#shownIn(this.flatIndexOf(x, y));
    return shownIn ? this.#views - shownIn : Number.POSITIVE_INFINITY;
  }

  /** The rubble on a square when it was last seen, or 0 if it never was. */
  rubbleAt({ x, y }: Square): number {
    return this.tileByIndex(this.flatIndexOf(x, y))?.rubble ?? 0;
  }

  /** The parts on a square when it was last seen, or 0 if it never was. */
  partsAt({ x, y }: Square): number {
    return this.tileByIndex(this.flatIndexOf(x, y))?.parts ?? 0;
  }

  /** Every square that held parts when it was last seen. */
  piles(): Tile[] {
    return this.sharedPiles().slice();
  }

  /** @internal */
  sharedPiles(): readonly Tile[] {
    if (this.#piles) return this.#piles;
    this.#piles = [];
    for (const index of this.#pileSquares) {
      const tile = this.tileByIndex(index);
      if (tile?.parts) this.#piles.push(tile);
      else this.#pileSquares.delete(index);
    }
    return this.#piles;
  }

  /** @internal -1 off the map. */
  flatIndexOf(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  /** @internal */
  tileByIndex(index: number): Tile | null {
    return index >= 0 && this.#listedIn[index] === this.#shownIn(index) ? this.#tiles[index]! : null;
  }

  #look(robots: View["robots"]): void {
    const sight = this.#formerSight;
    sight.clear();
    for (let i = 0; i < robots.length; i++) {
      const { x, y, type, buildTurnsLeft } = robots[i]!;
      if (buildTurnsLeft !== null) sight.addSight(x, y, STATS[type].sight);
    }
    const lost = this.#sight.outside(sight);
    for (let i = 0; i < lost.length; i++) this.#lostAfter[lost[i]!] = this.#views;
    this.#formerSight = this.#sight;
    this.#sight = sight;
  }

  /** The last view to show a square, or 0. */
  #shownIn(index: number): number {
    if (index < 0 || !Number.isInteger(index)) return 0;
    return this.#sight.has(index) ? this.#views : this.#lostAfter[index]!;
  }
}
