// Hundreds of figures are drawn in a frame, so each is rendered once for a size, and then copied to whole pixels.
import { Pen } from "./pen.ts";
import { clamp } from "./plane.ts";
import { Recent } from "./recent.ts";
import type { Point } from "./renderer.ts";

/** A drawing that never changes, and stays within `REACH` of the pen's origin. Make each once, and keep it. */
export class Figure {
  static #count = 0;
  readonly id = Figure.#count++;
  readonly draw: (pen: Pen) => void;

  constructor(draw: (pen: Pen) => void) {
    this.draw = draw;
  }
}

/** `sunk` is the share of the figure that is below the ground, and so hidden. */
export type Stamp = (figure: Figure, at: Point, size: number, sunk?: number) => void;

const REACH = 0.76;
/** Where a figure's feet are, as a share of its sprite's height. */
const GROUND = 0.85;
/** Sizes go up in steps too small to notice, so that a moving camera finds most of its sprites made. */
const STEPS_TO_DOUBLE = 12;
/** A larger sprite is enlarged from one of this size. */
const LARGEST_PIXELS = 512;
const STEPS = STEPS_TO_DOUBLE * Math.log2(LARGEST_PIXELS) + 1;

/** Bounded by their pixels, with a charge for each so that tiny ones are bounded too. */
const sprites = new Recent<number, ImageBitmap>(8_000_000, ({ width }) => 2000 + width * width);
/** All sprites are drawn here, as a new context costs more than the drawing. */
let easel: OffscreenCanvasRenderingContext2D | undefined;

function spriteOf(figure: Figure, pixels: number): ImageBitmap {
  const step = Math.round(STEPS_TO_DOUBLE * Math.log2(clamp(pixels, 1, LARGEST_PIXELS)));
  return sprites.get(figure.id * STEPS + step, () => {
    const size = 2 ** (step / STEPS_TO_DOUBLE);
    const side = Math.ceil(2 * REACH * size);
    easel ??= new OffscreenCanvas(side, side).getContext("2d")!;
    Object.assign(easel.canvas, { width: side, height: side });
    Pen.draw(easel, { x: side / 2, y: side / 2 }, size, figure.draw);
    return easel.canvas.transferToImageBitmap();
  });
}

/** Lends a stamp, which takes units. Meanwhile the canvas itself is in pixels, where a copy is quickest. */
export function stamping(ctx: CanvasRenderingContext2D, work: (stamp: Stamp) => void): void {
  const { a: scale, e, f } = ctx.getTransform();
  const { width: right, height: bottom } = ctx.canvas;
  ctx.save();
  ctx.resetTransform();
  work((figure, at, size, sunk = 0) => {
    const [x, y, pixels] = [e + at.x * scale, f + at.y * scale, size * scale];
    if (x < -pixels || y < -pixels || x > right + pixels || y > bottom + pixels) return;
    const sprite = spriteOf(figure, pixels);
    const { width } = sprite;
    const zoom = Math.max(1, pixels / LARGEST_PIXELS);
    const [left, top] = [Math.round(x - (zoom * width) / 2), Math.round(y - (zoom * width) / 2)];
    const drop = Math.round(sunk * GROUND * width);
    const height = drop > 0 ? Math.round(GROUND * width) - drop : width;
    ctx.drawImage(sprite, 0, 0, width, height, left, top + drop * zoom, width * zoom, height * zoom);
  });
  ctx.restore();
}
