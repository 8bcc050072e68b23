import { isUndead, TYPES } from "../../../../shared/games/zombies/robots.ts";
import type { Event, Scene } from "../../../../shared/games/zombies/schemas.ts";
import type { Renderer } from "../renderer.ts";
import { LOOKS, traceRobot } from "./looks.ts";
import { drawRobots, middleOf } from "./robots.ts";
import { boardOf } from "./sight.ts";
import { charts, hotspots, totals } from "./story.ts";
import { drawTerrain, isDark } from "./terrain.ts";
import { describe, ENDINGS, figures, inspect, status } from "./words.ts";

const zombies: Renderer<Scene, Event> = {
  size: boardOf,
  hotspots,
  charts,
  totals,
  legend: TYPES.map((type) => ({
    label: LOOKS[type].name,
    draw: (ctx, paint) => traceRobot(ctx, type, isUndead(type) ? "zombie" : "neutral", { x: 0, y: 0 }, 0.85, paint),
  })),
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
