import { createRandom } from "../../random.ts";
import { type Cell, cellsOf, distances, FLOOR, type Grid, RICE } from "./grid.ts";

/** `marks` are the starts that a hand-made maze asks for, if any. Every mark and grain can reach every other. */
export type MazeMap = { grid: number[][]; marks: Cell[] };

type Mirror = (cell: Cell) => Cell;

/** Where each seat starts. The seed deals the places, so that none belongs to a seat's number. */
export function dealStarts({ grid, marks }: MazeMap, seats: number, seed: string): Cell[] {
  const random = createRandom(seed, "starts");
  const places = random.shuffled(marks.length > 0 ? marks : equalPlaces(grid, seats));
  return random.shuffled(Array.from({ length: seats }, (_, seat) => places[seat % places.length]!));
}

/** Four or two corners that mirror each other, where the mice divide evenly among them; else one cell for all. */
function equalPlaces(grid: Grid, seats: number): Cell[] {
  const right = grid[0]!.length - 1;
  const bottom = grid.length - 1;
  const rice = cellsOf(grid, RICE);
  const far = distances(grid, rice[0]!);
  const floor = cellsOf(grid, FLOOR).filter(({ x, y }) => far[y]![x]! < Infinity);
  const open = floor.length > 0 ? floor : rice;

  const mirrors: Mirror[] = [
    ({ x, y }) => ({ x: right - x, y: bottom - y }),
    ({ x, y }) => ({ x: right - x, y }),
    ({ x, y }) => ({ x, y: bottom - y }),
  ];
  const corner = open[0]!;
  const corners = [corner, ...mirrors.filter((mirror) => keeps(grid, mirror)).map((mirror) => mirror(corner))];
  const count = [4, 2].find((count) => count <= corners.length && seats % count === 0);
  if (count) return corners.slice(0, count);

  const offCentre = ({ x, y }: Cell) => (2 * x - right) ** 2 + (2 * y - bottom) ** 2;
  return [open.reduce((best, cell) => (offCentre(cell) < offCentre(best) ? cell : best))];
}

function keeps(grid: Grid, mirror: Mirror): boolean {
  return grid.every((row, y) =>
    row.every((kind, x) => {
      const image = mirror({ x, y });
      return grid[image.y]![image.x] === kind;
    }),
  );
}
