import { BUSH, type Cell, cellsOf, neighbours, WALL } from "../../../../shared/games/royale/hex.ts";
import type { Arena, Scene, Zone } from "../../../../shared/games/royale/schemas.ts";
import type { Paint } from "../renderer.ts";
import { addCircle, addHexagon, cornerOf, pointOf, radiusOf } from "./geometry.ts";

const BUSH_COLOR = "#3C5F4E";
/** Below this many device pixels to a cell, the lines between cells are only noise. */
const GRID_PIXELS = 16;

export function drawArena(ctx: CanvasRenderingContext2D, { arena, zones }: Scene, paint: Paint): void {
  const { colors } = paint;
  const radius = radiusOf(arena);
  Object.assign(ctx, { lineCap: "round", lineJoin: "round" });
  for (const zone of zones) drawZone(ctx, arena, zone, paint);
  // The warned zone's border goes last, over those of its neighbours.
  for (const { id, status } of zones.toSorted((a, b) => +(a.status === "warned") - +(b.status === "warned"))) {
    const isWarned = status === "warned";
    ctx.strokeStyle = isWarned ? colors.danger : colors.quiet;
    ctx.lineWidth = Math.max(isWarned ? 0.16 : 0.07, (isWarned ? 2.5 : 1) / paint.pixels);
    ctx.globalAlpha = status === "closed" ? 0.3 : 1;
    ctx.stroke(borderOf(arena, id));
    // In the zone's top corner, since the rim is always bare.
    ctx.globalAlpha = status === "closed" ? 0.6 : 1;
    const { x, y } = pointOf(arena, arena.centres[id]!);
    paint.label(ctx, String(id), { x, y: y - 0.89 * radius }, 0.27 * radius, colors.text);
  }
}

function drawZone(ctx: CanvasRenderingContext2D, arena: Arena, { id, status }: Zone, paint: Paint): void {
  const { colors } = paint;
  const cells = cellsOf(arena.zoneOf, id);
  const trace = (some: Cell[], scale = 1) => {
    ctx.beginPath();
    for (const cell of some) addHexagon(ctx, pointOf(arena, cell), scale);
  };
  const holding = (kind: number) => cells.filter(({ x, y }) => arena.terrain[y]![x] === kind);
  const fill = (color: string) => {
    ctx.fillStyle = color;
    ctx.fill();
  };

  trace(cells);
  fill(colors.board);
  if (status === "warned") fill(`${colors.danger}24`);
  Object.assign(ctx, { strokeStyle: colors.grid, lineWidth: 0.04 });
  if (paint.pixels >= GRID_PIXELS) ctx.stroke();

  trace(holding(WALL));
  fill(colors.wall);

  ctx.beginPath();
  for (const cell of holding(BUSH)) {
    for (let leaf = 0; leaf < 6; leaf++) addCircle(ctx, cornerOf(pointOf(arena, cell), leaf, 0.5), 0.21);
    addCircle(ctx, pointOf(arena, cell), 0.25);
  }
  fill(BUSH_COLOR);

  if (status !== "closed") return;
  trace(cells);
  fill(`${colors.page}a8`);
  paint.hatch(ctx, `${colors.danger}50`);
}

function borderOf(arena: Arena, zone: number): Path2D {
  const border = new Path2D();
  for (const cell of cellsOf(arena.zoneOf, zone)) {
    for (const [side, { x, y }] of neighbours(cell).entries()) {
      if (arena.zoneOf[y]?.[x] === zone) continue;
      const from = cornerOf(pointOf(arena, cell), side);
      const to = cornerOf(pointOf(arena, cell), side + 1);
      border.moveTo(from.x, from.y);
      border.lineTo(to.x, to.y);
    }
  }
  return border;
}
