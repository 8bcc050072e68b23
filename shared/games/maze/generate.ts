import { createRandom, type Random } from "../../random.ts";
import { type Cell, cellsOf, exits, FLOOR, type Grid, isSameCell, RICE, STEPS, WALL } from "./grid.ts";
import type { Options } from "./schemas.ts";
import { imagesOf, type MazeMap } from "./starts.ts";

/** The chance that a wall between two corridors is opened, making a loop; and that of a door between two quarters. */
const LOOP_CHANCE = 0.18;
const DOOR_CHANCE = 0.4;
const CELLS_A_ROOM = 70;

/**
 * One quarter is dug and mirrored both ways, so that each corner has the same corridors and rooms. Each gets as much
 * rice, but strewn afresh: on mirrored rice, equal bots mirror each other's moves and mostly draw.
 */
export function generate(seed: string, { width, height, rice }: Omit<Options, "rounds">): MazeMap {
  const random = createRandom(seed, "maze");
  const quarter = Array.from({ length: Math.ceil(height / 2) }, () => Array<number>(Math.ceil(width / 2)).fill(WALL));
  digCorridors(quarter, random);
  openLoops(quarter, random);
  const rooms = openRooms(quarter, random);
  const starts = lanes(height).flatMap((y) => lanes(width).map((x) => ({ x, y })));

  const fold = (index: number, length: number) => Math.min(index, length - 1 - index);
  const grid = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => quarter[fold(y, height)]![fold(x, width)]!),
  );
  for (const corner of [0, 1, 2, 3]) {
    for (const grain of strewRice(quarter, { rooms, starts }, rice / 100, random)) {
      const { x, y } = imagesOf(grid, grain)[corner]!;
      grid[y]![x] = RICE;
    }
  }
  // Two mice cannot halve an odd number of grains, unless they share one.
  const { x, y } = middleOf(quarter);
  if (cellsOf(grid, RICE).length % 2 === 0) grid[y]![x] = grid[y]![x] === RICE ? FLOOR : RICE;

  const images = starts.map((start) => imagesOf(grid, start));
  return { grid, starts: images.flatMap((four) => [four.slice(0, 2), four.slice(2)]) };
}

/** The first corridor along a side, and the one a third of the way along. Odd cells are always floor. */
const lanes = (length: number) => [1, 1 + 2 * Math.floor((length - 3) / 6)];

/** A depth-first walk that joins all the cells with odd coordinates. */
function digCorridors(grid: number[][], random: Random): void {
  const trail = [{ x: 1, y: 1 }];
  grid[1]![1] = FLOOR;
  while (trail.length > 0) {
    const { x, y } = trail.at(-1)!;
    const ways = Object.values(STEPS).filter((step) => grid[y + 2 * step.y]?.[x + 2 * step.x] === WALL);
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const step = random.pick(ways);
    grid[y + step.y]![x + step.x] = grid[y + 2 * step.y]![x + 2 * step.x] = FLOOR;
    trail.push({ x: x + 2 * step.x, y: y + 2 * step.y });
  }
}

function openLoops(grid: number[][], random: Random): void {
  const middle = middleOf(grid);
  for (const { x, y } of cellsOf(grid, WALL)) {
    if (x === 0 || y === 0 || (x + y) % 2 === 0) continue;
    const isDoor = x % 2 === 0 ? x === middle.x : y === middle.y;
    if (random.next() < (isDoor ? DOOR_CHANCE : LOOP_CHANCE)) grid[y]![x] = FLOOR;
  }
}

/** Opens some rooms and returns their middles. The first is in the middle of the maze, and joins the quarters. */
function openRooms(grid: number[][], random: Random): Cell[] {
  const middle = middleOf(grid);
  const pillars = cellsOf(grid, WALL).filter(({ x, y }) => x > 0 && y > 0 && x % 2 === 0 && y % 2 === 0);
  const rooms = [middle, ...random.shuffled(pillars).slice(0, Math.floor((middle.x * middle.y) / CELLS_A_ROOM))];
  for (const { x, y } of rooms) {
    for (const row of grid.slice(y - 1, y + 2)) row.fill(FLOOR, x - 1, x + 2);
  }
  return rooms;
}

type Landmarks = { rooms: Cell[]; starts: Cell[] };

/** The cells for rice. Clumps, which fill the rooms first, take turns with trails. The starts stay bare. */
function strewRice(quarter: Grid, { rooms, starts }: Landmarks, share: number, random: Random): Cell[] {
  const grid = quarter.map((row) => [...row]);
  const isBare = (cell: Cell) => grid[cell.y]![cell.x] === FLOOR && !starts.some((start) => isSameCell(start, cell));
  const places = random.shuffled(cellsOf(grid, FLOOR));
  let left = Math.ceil(places.length * share);
  for (let patch = 0; left > 0 && places.length > 0; patch++) {
    const isClump = patch % 2 === 0;
    const edge = [(isClump && rooms[patch / 2]) || places.pop()!];
    let size = Math.min(left, isClump ? 4 + random.below(5) : 3 + random.below(5));
    while (size > 0 && edge.length > 0) {
      // Growing from the oldest edge makes a clump, and from the newest a trail.
      const cell = (isClump ? edge.shift() : edge.pop())!;
      if (!isBare(cell)) continue;
      grid[cell.y]![cell.x] = RICE;
      size--;
      left--;
      edge.push(...random.shuffled(exits(grid, cell)));
    }
  }
  return cellsOf(grid, RICE);
}

/** The quarter's last cell is the middle of the whole maze. */
const middleOf = (quarter: number[][]): Cell => ({ x: quarter[0]!.length - 1, y: quarter.length - 1 });
