import type { Random } from "../../../random.ts";
import { distance, indexOf, isOnMap, type Size, type Square, squareAt } from "../geometry.ts";
import type { RobotType, Team } from "../robots.ts";
import type { Placement } from "./map.ts";
import { imageOfTeam, type Symmetry } from "./symmetry.ts";

const TRIES = 200;

/** A map in the making. Whatever is put on a square is also put on its image, so it is symmetric at every step. */
export class MapDraft {
  readonly width: number;
  readonly height: number;
  readonly rubble: number[];
  readonly parts: number[];
  readonly robots: Placement[] = [];
  readonly random: Random;
  readonly #symmetry: Symmetry;

  constructor({ width, height }: Size, symmetry: Symmetry, random: Random) {
    this.width = width;
    this.height = height;
    this.rubble = new Array(width * height).fill(0);
    this.parts = [...this.rubble];
    this.random = random;
    this.#symmetry = symmetry;
  }

  /** Both ends included. */
  between(min: number, max: number): number {
    return min + this.random.below(max - min + 1);
  }

  /** How many of something the map has room for, at one for so many squares. */
  countAt(squaresEach: number): number {
    return Math.ceil(this.rubble.length / squaresEach);
  }

  imageOf(square: Square): Square {
    return this.#symmetry.imageOf(this, square);
  }

  anySquare(): Square {
    return squareAt(this, this.random.below(this.rubble.length));
  }

  /** A random square that scores 0 or more, or failing that the best of those tried. */
  findSquare(score: (square: Square) => number): Square {
    let best = this.anySquare();
    for (let tries = 0; tries < TRIES && score(best) < 0; tries++) {
      const square = this.anySquare();
      if (score(square) > score(best)) best = square;
    }
    return best;
  }

  disc(centre: Square, radius: number): Square[] {
    const reach = Math.floor(Math.sqrt(radius));
    const squares: Square[] = [];
    for (let y = centre.y - reach; y <= centre.y + reach; y++) {
      for (let x = centre.x - reach; x <= centre.x + reach; x++) squares.push({ x, y });
    }
    return squares.filter((square) => isOnMap(this, square) && distance(centre, square) <= radius);
  }

  set(layer: "rubble" | "parts", square: Square, amount: number): void {
    if (!isOnMap(this, square)) return;
    this[layer][indexOf(this, square)] = amount;
    this[layer][indexOf(this, this.imageOf(square))] = amount;
  }

  /** Places a robot and its image, of `imageTeam`, on cleared ground, unless the square is taken or its own image. */
  place(square: Square, type: RobotType, team: Team, imageTeam = imageOfTeam(team)): void {
    const image = this.imageOf(square);
    if (distance(square, image) === 0 || this.robots.some((robot) => distance(robot, square) === 0)) return;
    this.robots.push({ ...square, type, team }, { ...image, type, team: imageTeam });
    this.set("rubble", square, 0);
    this.set("parts", square, 0);
  }

  /** From a square to the nearest robot of a type. */
  distanceTo(type: RobotType, square: Square): number {
    return Math.min(...this.robots.filter((robot) => robot.type === type).map((robot) => distance(robot, square)));
  }
}
