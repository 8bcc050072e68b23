import { BUSH, cellsOf, FLOOR, neighbours, WALL } from "../../../../shared/games/royale/hex.ts";
import type { Arena, Scene, Zone } from "../../../../shared/games/royale/schemas.ts";
import { faded } from "../effects.ts";
import { blend, INK, type Pen, WHITE } from "../pen.ts";
import { angleTo, ORIGIN } from "../plane.ts";
import { Recent } from "../recent.ts";
import type { Paint, Point } from "../renderer.ts";
import { Figure, stamping } from "../stamps.ts";
import { addHexagon, cornerOf, pointOf, radiusOf } from "./geometry.ts";
import { drawBush } from "./props.ts";

/** Below this many device pixels to a cell, the marks on the floor are only noise. */
const GRID_PIXELS = 16;
const HEXAGON = "M-58 0L-29 -50H29L58 0L29 50H-29Z";

/** A zone's outline, and the middles of its cells from the top down. */
type Plan = { outline: Point[]; cells: (Point & { kind: number })[] };

const plans = new Recent<Arena, Plan[]>(16);
const tiles = new Recent<string, Record<number, Figure>>(4);

const tilesOf = ({ grid, wall }: Paint["colors"]) => ({
  [FLOOR]: new Figure((pen) => pen.line("M-58 0L-29 -50H29L58 0", grid, 3)),
  [WALL]: new Figure((pen) => drawWall(pen, wall)),
  [BUSH]: new Figure(drawBush),
});

export function drawArena(ctx: CanvasRenderingContext2D, { arena, zones }: Scene, paint: Paint): void {
  const { colors } = paint;
  const radius = radiusOf(arena);
  const plan = plans.get(arena, () => zones.map(({ id }) => planOf(arena, id)));
  ctx.lineCap = ctx.lineJoin = "round";
  for (const zone of zones) drawZone(ctx, plan[zone.id]!, zone, paint);
  // The warned zone's border goes last, over those of its neighbours.
  for (const { id, status } of zones.toSorted((a, b) => +(a.status === "warned") - +(b.status === "warned"))) {
    const isWarned = status === "warned";
    ctx.strokeStyle = isWarned ? colors.danger : colors.quiet;
    ctx.lineWidth = Math.max(isWarned ? 0.16 : 0.06, (isWarned ? 2.5 : 1) / paint.pixels);
    trace(ctx, plan[id]!.outline);
    faded(ctx, isWarned ? 1 : status === "closed" ? 0.2 : 0.55, () => ctx.stroke());
    // In the zone's top corner, since the rim is always bare.
    const { x, y } = pointOf(arena, arena.centres[id]!);
    const number = () => paint.label(ctx, String(id), { x, y: y - 0.89 * radius }, 0.22 * radius, colors.quiet);
    faded(ctx, status === "closed" ? 0.6 : 1, number);
  }
}

export function drawWall(pen: Pen, color: string): void {
  pen.with({ scale: 0.95 }, () => {
    pen.shape(HEXAGON, blend(color, INK, 0.45));
    pen.fill("M-54 -8L-29 -50H29L54 -8L29 30H-29Z", color);
    pen.line("M-42 -12L-24 -42H14", blend(color, WHITE, 0.22), 5);
  });
}

/** A closed cell, for the legend. */
export function drawHazard(ctx: CanvasRenderingContext2D, paint: Paint): void {
  ctx.beginPath();
  addHexagon(ctx, ORIGIN, 0.85);
  paint.hatch(ctx, paint.colors.danger);
}

function drawZone(ctx: CanvasRenderingContext2D, { outline, cells }: Plan, { status }: Zone, paint: Paint): void {
  const { colors } = paint;
  const isClosed = status === "closed";
  const figures = tiles.get(colors.wall + colors.grid, () => tilesOf(colors));
  const hasGrid = paint.pixels >= GRID_PIXELS && !isClosed;

  trace(ctx, outline);
  ctx.fillStyle = isClosed
    ? blend(colors.board, INK, 0.65)
    : blend(colors.board, colors.danger, status === "warned" ? 0.14 : 0);
  ctx.fill();
  stamping(ctx, (stamp) => {
    ctx.globalAlpha *= isClosed ? 0.35 : 1;
    for (const cell of cells) {
      if (hasGrid || cell.kind !== FLOOR) stamp(figures[cell.kind]!, cell, 1);
    }
  });
  if (isClosed) paint.hatch(ctx, `${colors.danger}50`);
}

function trace(ctx: CanvasRenderingContext2D, outline: Point[]): void {
  ctx.beginPath();
  for (const { x, y } of outline) ctx.lineTo(x, y);
  ctx.closePath();
}

function planOf(arena: Arena, zone: number): Plan {
  const cells = cellsOf(arena.zoneOf, zone);
  const centre = pointOf(arena, arena.centres[zone]!);
  const corners = cells.flatMap((cell) =>
    neighbours(cell).flatMap(({ x, y }, side) =>
      arena.zoneOf[y]?.[x] === zone ? [] : cornerOf(pointOf(arena, cell), side),
    ),
  );
  return {
    // All of a zone's rim can be seen from its centre.
    outline: corners.sort((a, b) => angleTo(centre, a) - angleTo(centre, b)),
    cells: cells
      .map((cell) => ({ ...pointOf(arena, cell), kind: arena.terrain[cell.y]![cell.x]! }))
      .sort((a, b) => a.y - b.y),
  };
}
