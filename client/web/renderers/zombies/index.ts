import type { Event, Scene } from "../../../../shared/games/zombies/schemas.ts";
import { middleOf } from "../plane.ts";
import type { Renderer } from "../renderer.ts";
import { drawAction } from "./action.ts";
import { legend } from "./legend.ts";
import { facts, pieces, ranges } from "./pieces.ts";
import { boardOf } from "./sight.ts";
import { charts, hotspots, totals } from "./story.ts";
import { drawTerrain, terrainChanged } from "./terrain.ts";
import { describe, ENDINGS, figures, inspect, status } from "./words.ts";

const zombies: Renderer<Scene, Event> = {
  size: boardOf,
  drawTerrain,
  terrainChanged,
  draw: drawAction,
  centreOf: (_, [x, y]) => middleOf({ x, y }),
  inspect,
  describe,
  ending: (reason) => ENDINGS[reason] ?? reason,
  scoreLabel: ({ armageddon }) => (armageddon ? "survival" : "health"),
  figures,
  status,
  hotspots,
  charts,
  totals,
  legend,
  selectable: { pieces, facts, ranges },
};

export default zombies;
