import { RICE, WALL } from "../../../../shared/games/maze/grid.ts";
import type { Event, Scene } from "../../../../shared/games/maze/schemas.ts";
import { counted } from "../../../../shared/words.ts";
import { middleOf, ORIGIN } from "../plane.ts";
import type { Renderer, Words } from "../renderer.ts";
import { controls } from "./controls.ts";
import { drawMice } from "./mice.ts";
import { facts, pieces, ranges } from "./pieces.ts";
import { charts, hotspots, totals } from "./story.ts";
import { drawGrain, drawMaze } from "./terrain.ts";

const ENDINGS: Record<string, string> = { "rice-gone": "All the rice is eaten", "round-limit": "The rounds ran out" };

const maze: Renderer<Scene, Event> = {
  controls,
  hotspots,
  charts,
  totals,
  selectable: { pieces, facts, ranges },
  legend: [{ label: "rice", draw: (ctx) => drawGrain(ctx, ORIGIN, -0.6, 1.7) }],
  scoreLabel: "rice",
  size: ({ maze }) => ({ width: maze[0]!.length, height: maze.length }),
  drawTerrain: drawMaze,
  terrainChanged: (previous, next) => previous.maze !== next.maze,
  draw: drawMice,
  centreOf: (_, [x, y]) => middleOf({ x, y }),
  ending: (reason) => ENDINGS[reason] ?? reason,
  status: ({ riceLeft }) => `${counted(riceLeft, "grain")} left`,

  inspect({ maze, mice }, point) {
    const x = Math.floor(point.x);
    const y = Math.floor(point.y);
    const cell = maze[y]?.[x];
    if (cell === undefined) return [];
    const here = mice.filter((mouse) => mouse.x === x && mouse.y === y);
    return [
      [`x ${x}, y ${y}: ${cell === WALL ? "wall" : cell === RICE ? "rice" : "floor"}`],
      ...here.map(({ seat, score }): Words => [{ seat }, ` has ${+score.toFixed(2)} rice`]),
    ];
  },

  describe({ type, seats }) {
    if (type !== "eat" || seats.length < 2) return null;
    const who: Words =
      seats.length === 2 ? [{ seat: seats[0]! }, " and ", { seat: seats[1]! }] : [`${seats.length} mice`];
    return { words: [...who, " share a grain"], merge: true };
  },
};

export default maze;
