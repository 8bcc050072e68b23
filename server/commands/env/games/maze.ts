import { type Grid, isOpen, RICE, STEPS, WALL } from "../../../../shared/games/maze/grid.ts";
import type { Setup, View } from "../../../../shared/games/maze/schemas.ts";
import type { Arrays } from "./arrays.ts";

const MOVES = Object.values(STEPS);
const ACTIONS = [...Object.keys(STEPS), "EAT", "SLEEP"];
const [WALLS, GRAINS, SELF, RIVALS, PLANES] = [0, 1, 2, 3, 4];

export function mazeArrays({ width, height }: Setup): Arrays<View, Setup> {
  const cells = width * height;
  return {
    layout: { shape: [PLANES, height, width], dtype: "uint8", low: 0, actions: ACTIONS.length },
    bytes: PLANES * cells,
    observe(view, setup, into, at) {
      into.set(groundOf(view.maze, setup), at);
      into[at + SELF * cells + view.y * width + view.x] = 1;
      for (const { x, y } of view.others) into[at + RIVALS * cells + y * width + x] = 1;
    },
    mask({ maze, x, y }, _setup, into, at) {
      for (const [index, step] of MOVES.entries()) into[at + index] = +isOpen(maze, x + step.x, y + step.y);
      into[at + MOVES.length] = +(maze[y]![x] === RICE);
      into[at + MOVES.length + 1] = 1;
    },
    actionAt: (index) => ACTIONS[index],
  };
}

/** By the setup of an agent in an episode: the maze as it was last seen, and its planes. */
const drawn = new WeakMap<Setup, { maze: Grid; planes: Uint8Array }>();

/** The planes of walls and grains. Drawing them costs more than a round, so only rows that were replaced are drawn again. */
function groundOf(maze: Grid, setup: Setup): Uint8Array {
  const { width, height } = setup;
  const last = drawn.get(setup) ?? { maze: [], planes: new Uint8Array(2 * width * height) };
  if (last.maze === maze) return last.planes;
  for (const [y, row] of maze.entries()) {
    if (row === last.maze[y]) continue;
    for (let x = 0; x < width; x++) {
      last.planes[(WALLS * height + y) * width + x] = +(row[x] === WALL);
      last.planes[(GRAINS * height + y) * width + x] = +(row[x] === RICE);
    }
  }
  last.maze = maze;
  drawn.set(setup, last);
  return last.planes;
}
