import type { Event, Scene } from "../../../../shared/games/royale/schemas.ts";
import { Pen } from "../pen.ts";
import { ORIGIN } from "../plane.ts";
import type { Renderer } from "../renderer.ts";
import { drawAction } from "./action.ts";
import { controls } from "./controls.ts";
import { pointOf, sizeOf } from "./geometry.ts";
import { facts, pieces, ranges } from "./pieces.ts";
import { drawBush, drawMedkit } from "./props.ts";
import { charts, hotspots, totals } from "./story.ts";
import { drawArena, drawHazard, drawWall } from "./terrain.ts";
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
  selectable: { pieces, facts, ranges },
  legend: [
    { label: "medkit", draw: (ctx) => Pen.draw(ctx, ORIGIN, 0.9, drawMedkit) },
    { label: "bush, to hide in", draw: (ctx) => Pen.draw(ctx, ORIGIN, 0.9, drawBush) },
    { label: "wall", draw: (ctx, { colors }) => Pen.draw(ctx, ORIGIN, 0.8, (pen) => drawWall(pen, colors.wall)) },
    { label: "closed zone", draw: drawHazard },
  ],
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
