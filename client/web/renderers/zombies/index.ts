import type { Event, Scene } from "../../../../shared/games/zombies/schemas.ts";
import type { Renderer } from "../renderer.ts";
import { drawRobots, middleOf } from "./robots.ts";
import { boardOf, drawTerrain, isDark, legendLine } from "./terrain.ts";
import { describe, ENDINGS, figures, inspect, status } from "./words.ts";

const zombies: Renderer<Scene, Event> = {
  size(scene) {
    const board = boardOf(scene);
    return { width: board.width, height: board.height + 2 * legendLine(board) };
  },
  drawTerrain,
  terrainChanged: (previous, next) =>
    previous.rubble !== next.rubble || previous.parts !== next.parts || isDark(previous) !== isDark(next),
  draw: drawRobots,
  centreOf: (_, [x, y]) => middleOf({ x, y }),
  inspect,
  describe,
  ending: (reason) => ENDINGS[reason] ?? reason,
  scoreLabel: ({ armageddon }) => (armageddon ? "survival" : "health"),
  figures,
  status,
};

export default zombies;
