import type { Event, Scene } from "../../../../shared/games/royale/schemas.ts";
import type { Renderer } from "../renderer.ts";
import { drawAction, drawMedkit } from "./action.ts";
import { controls } from "./controls.ts";
import { pointOf, sizeOf } from "./geometry.ts";
import { charts, hotspots, totals } from "./story.ts";
import { drawArena } from "./terrain.ts";
import { describe, inspect, status } from "./words.ts";

const ENDINGS: Record<string, string> = {
  "last-standing": "The last bot standing",
  "none-left": "The last bots fell together",
  "round-limit": "The rounds ran out",
};

const royale: Renderer<Scene, Event> = {
  controls,
  hotspots,
  charts,
  totals,
  legend: [{ label: "medkit", draw: (ctx, paint) => drawMedkit(ctx, { x: 0, y: 0 }, paint) }],
  scoreLabel: "points",
  size: ({ arena }) => sizeOf(arena),
  drawTerrain: drawArena,
  terrainChanged: (previous, next) => next.zones.some(({ id, status }) => status !== previous.zones[id]!.status),
  draw: drawAction,
  centreOf: ({ arena }, [x, y]) => pointOf(arena, { x, y }),
  inspect,
  describe,
  ending: (reason) => ENDINGS[reason] ?? reason,
  status,
  figures({ fighters }, seat) {
    const { health, knockouts } = fighters[seat]!;
    return [
      { label: "health", value: health },
      { label: knockouts === 1 ? "knockout" : "knockouts", value: knockouts },
    ];
  },
};

export default royale;
