import { createRandom } from "../../random.ts";
import { type Cell, cellsOf, distances, FLOOR, type Grid, RICE } from "./grid.ts";

/** `starts` come in groups of equal places, which fill in order. Every start and grain can reach every other. */
export type MazeMap = { grid: number[][]; starts: Cell[][] };

/** Where each seat starts. The seed deals the places, so that none belongs to a seat's number. */
export function dealStarts({ grid, starts }: MazeMap, seats: number, seed: string): Cell[] {
  const random = createRandom(seed, "starts");
  const places = (starts.length > 0 ? starts : [equalPlaces(grid, seats)]).flatMap(random.shuffled);
  return random.shuffled(Array.from({ length: seats }, (_, seat) => places[seat % places.length]!));
}

/** A cell, the one opposite, and its images left to right and top to bottom. */
export function imagesOf(grid: Grid, { x, y }: Cell): Cell[] {
  const far = { x: grid[0]!.length - 1 - x, y: grid.length - 1 - y };
  return [{ x, y }, far, { x: far.x, y }, { x, y: far.y }];
}

/** Four or two corners that mirror each other, where the mice divide evenly among them; else one cell for all. */
function equalPlaces(grid: Grid, seats: number): Cell[] {
  const rice = cellsOf(grid, RICE);
  const far = distances(grid, rice[0]!);
  const floor = cellsOf(grid, FLOOR).filter(({ x, y }) => far[y]![x]! < Infinity);
  const open = floor.length > 0 ? floor : rice;

  const corners = imagesOf(grid, open[0]!).filter((_, mirror) => isSymmetric(grid, mirror));
  const count = [4, 2].find((count) => count <= corners.length && seats % count === 0);
  if (count) return corners.slice(0, count);

  const offCentre = ({ x, y }: Cell) => (2 * x + 1 - grid[0]!.length) ** 2 + (2 * y + 1 - grid.length) ** 2;
  return [open.reduce((best, cell) => (offCentre(cell) < offCentre(best) ? cell : best))];
}

function isSymmetric(grid: Grid, mirror: number): boolean {
  return grid.every((row, y) =>
    row.every((kind, x) => {
      const image = imagesOf(grid, { x, y })[mirror]!;
      return grid[image.y]![image.x] === kind;
    }),
  );
}
