import type { Paint, Point } from "../../renderers/renderer.ts";
import { lookOf } from "../../ui/seats.ts";

export const COLORS: Paint["colors"] = {
  page: "#0B0F17",
  board: "#161C28",
  card: "#1E2635",
  grid: "#273043",
  wall: "#66728A",
  text: "#E8ECF4",
  quiet: "#A3AEC2",
  danger: "#FF5C6C",
};

const DIMMED = 0.25;
const STRIPE_PIXELS = 12;
/** Fonts are hinted and clamped at small sizes, so text is set at this size and scaled. */
const FONT_PIXELS = 32;

/** How the viewer has chosen to look at the match. */
export type Viewpoint = { mySeat: number | null; focusSeat: number | null; fogSeat: number | null };

const paths = new Map<number, Path2D>();
const stripes = new Map<string, HTMLCanvasElement>();

export const NO_VIEWPOINT: Viewpoint = { mySeat: null, focusSeat: null, fogSeat: null };

export const fontOf = (pixels: number) => `600 ${pixels}px system-ui, sans-serif`;

export function drawShape(ctx: CanvasRenderingContext2D, seat: number, { x, y }: Point, size: number): void {
  const { color, path } = lookOf(seat);
  if (!paths.has(seat)) paths.set(seat, new Path2D(path));
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(size / 2, size / 2);
  Object.assign(ctx, { lineJoin: "round", lineWidth: 0.3, strokeStyle: COLORS.page, fillStyle: color });
  ctx.stroke(paths.get(seat)!);
  ctx.fill(paths.get(seat)!);
  ctx.restore();
}

export function paintOf(
  { mySeat, focusSeat, fogSeat }: Viewpoint,
  pixels: number,
  name: Paint["name"] = () => {},
): Paint {
  const opacityOf = (seat: number) => (focusSeat === null || focusSeat === seat ? 1 : DIMMED);
  return {
    colors: COLORS,
    pixels,
    fogSeat,
    colorOf: (seat) => lookOf(seat).color,
    opacityOf,

    name,

    piece(ctx, seat, at, size) {
      ctx.save();
      ctx.globalAlpha *= opacityOf(seat);
      drawShape(ctx, seat, at, size);
      if (seat === mySeat) {
        ctx.beginPath();
        ctx.arc(at.x, at.y, 0.7 * size, 0, 2 * Math.PI);
        ctx.lineWidth = 0.08 * size;
        ctx.strokeStyle = COLORS.text;
        ctx.stroke();
      }
      ctx.restore();
    },

    hatch(ctx, color) {
      if (!stripes.has(color)) stripes.set(color, stripeTile(color));
      ctx.save();
      // The path is already placed, so this only keeps the stripes the same width at any zoom.
      ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      ctx.fillStyle = ctx.createPattern(stripes.get(color)!, "repeat")!;
      ctx.fill();
      ctx.restore();
    },

    label(ctx, text, { x, y }, size, color) {
      ctx.save();
      ctx.translate(x, y);
      ctx.scale(size / FONT_PIXELS, size / FONT_PIXELS);
      ctx.font = fontOf(FONT_PIXELS);
      ctx.textAlign = "center";
      ctx.textBaseline = "middle";
      ctx.fillStyle = color;
      ctx.fillText(text, 0, 0);
      ctx.restore();
    },
  };
}

function stripeTile(color: string): HTMLCanvasElement {
  const side = STRIPE_PIXELS;
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const ctx = tile.getContext("2d")!;
  ctx.strokeStyle = color;
  ctx.lineWidth = side / 5;
  for (const shift of [-side, 0, side]) {
    ctx.moveTo(shift - 1, side + 1);
    ctx.lineTo(shift + side + 1, -1);
  }
  ctx.stroke();
  return tile;
}
