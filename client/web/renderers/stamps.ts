// Hundreds of figures are drawn in a frame, so each is rendered once for a size, and then copied to whole pixels.
import { Pen } from "./pen.ts";
import { Recent } from "./recent.ts";
import type { Point } from "./renderer.ts";

/** `key` stands for all that `draw` depends on. The drawing stays within `REACH` of the pen's origin. */
export type Figure = { key: string; draw(pen: Pen): void };

/** `sunk` is the share of the figure that is below the ground, and so hidden. */
export type Stamp = (figure: Figure, at: Point, size: number, sunk?: number) => void;

const REACH = 0.76;
/** Where a figure's feet are, as a share of its sprite's height. */
const GROUND = 0.85;
/** Sizes go up in steps too small to notice, so that a moving camera finds most of its sprites made. */
const STEPS_TO_DOUBLE = 12;
/** A larger sprite is enlarged from one of this size. */
const LARGEST_PIXELS = 512;

const sprites = new Recent<string, HTMLCanvasElement>(8_000_000, ({ width }) => 2000 + width * width);

function spriteOf(figure: Figure, pixels: number): HTMLCanvasElement {
  const step = Math.round(STEPS_TO_DOUBLE * Math.log2(pixels));
  return sprites.get(`${step} ${figure.key}`, () => {
    const size = 2 ** (step / STEPS_TO_DOUBLE);
    const side = Math.ceil(2 * REACH * size);
    const sprite = Object.assign(document.createElement("canvas"), { width: side, height: side });
    Pen.draw(sprite.getContext("2d")!, { x: side / 2, y: side / 2 }, size, figure.draw);
    return sprite;
  });
}

/** Lends a stamp, which takes units. Meanwhile the canvas itself is in pixels, where a copy is quickest. */
export function stamping(ctx: CanvasRenderingContext2D, work: (stamp: Stamp) => void): void {
  const { a: scale, e, f } = ctx.getTransform();
  ctx.save();
  ctx.resetTransform();
  work((figure, { x, y }, size, sunk = 0) => {
    const sprite = spriteOf(figure, Math.min(LARGEST_PIXELS, size * scale));
    const { width } = sprite;
    const zoom = Math.max(1, (size * scale) / LARGEST_PIXELS);
    const side = width * zoom;
    const [left, top] = [Math.round(e + x * scale - side / 2), Math.round(f + y * scale - side / 2)];
    const drop = Math.round(sunk * GROUND * width);
    const height = drop > 0 ? Math.round(GROUND * width) - drop : width;
    if (height > 0) ctx.drawImage(sprite, 0, 0, width, height, left, top + drop * zoom, side, height * zoom);
  });
  ctx.restore();
}
