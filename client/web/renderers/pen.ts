import { mix } from "./plane.ts";
import { Recent } from "./recent.ts";
import type { Point } from "./renderer.ts";

export const INK = "#0B0F17";
export const WHITE = "#FFFFFF";
export const STEEL = "#B4BED0";
export const IRON = "#59647C";
export const GOLD = "#FFE08A";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const paths = new Recent<string, Path2D>(500);
const pathOf = (svg: string) => paths.get(svg, () => new Path2D(svg));

/** Draws outlined cartoons from SVG paths, on a grid of 100 steps to the figure's size. */
export class Pen {
  readonly #ctx: Context;
  #outline = 5;

  /** Lends a pen whose origin is `at`. */
  static draw(ctx: Context, at: Point, size: number, figure: (pen: Pen) => void): void {
    const pen = new Pen(ctx);
    ctx.save();
    ctx.lineCap = ctx.lineJoin = "round";
    ctx.translate(at.x, at.y);
    ctx.scale(size / 100, size / 100);
    figure(pen);
    ctx.restore();
  }

  private constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  /** Draws a part that is moved, turned, scaled and mirrored, in that order. Its outline is as thick as the rest. */
  with({ x = 0, y = 0, angle = 0, scale = 1, flipX = false, flipY = false }, part: () => void): void {
    const outline = this.#outline;
    this.#ctx.save();
    this.#ctx.translate(x, y);
    this.#ctx.rotate(angle);
    this.#ctx.scale(flipX ? -scale : scale, flipY ? -scale : scale);
    this.#outline /= scale;
    part();
    this.#outline = outline;
    this.#ctx.restore();
  }

  /** Filled, with a dark outline. */
  shape(svg: string, color: string): void {
    this.line(svg, INK, 2 * this.#outline);
    this.fill(svg, color);
  }

  /** A thick line, with a dark outline. */
  limb(svg: string, color: string, width: number): void {
    this.line(svg, INK, width + 2 * this.#outline);
    this.line(svg, color, width);
  }

  fill(svg: string, color: string): void {
    this.#ctx.fillStyle = color;
    this.#ctx.fill(pathOf(svg));
  }

  line(svg: string, color: string, width: number): void {
    this.#ctx.strokeStyle = color;
    this.#ctx.lineWidth = width;
    this.#ctx.stroke(pathOf(svg));
  }
}

export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

export function box(left: number, top: number, width: number, height: number, radius: number): string {
  const corner = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${left + radius} ${top}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const radius = corner % 2 ? inner : outer;
    const angle = (Math.PI * corner) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

/** The mark of a pickup. It is no seat's shape. */
export const SPARKLE = "M0 -50Q9 -9 50 0Q9 9 0 50Q-9 9 -50 0Q-9 -9 0 -50Z";

/** Part of the way from one `#rrggbb` to another. */
export function blend(from: string, to: string, share: number): string {
  const channel = (color: string, at: number) => Number.parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(mix(channel(from, at), channel(to, at), share)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
