// Points, angles and easing.
import type { Point } from "./renderer.ts";

export const ORIGIN: Point = { x: 0, y: 0 };

export const middleOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

export const cornersOf = ({ x, y }: Point): Point[] => [
  { x, y },
  { x: x + 1, y },
  { x: x + 1, y: y + 1 },
  { x, y: y + 1 },
];

export const clamp = (value: number, least = 0, most = 1) => Math.min(most, Math.max(least, value));

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

export const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});

/** Quick at first, and then settling. */
export const easeOut = (share: number) => 1 - (1 - clamp(share)) ** 3;

export const angleTo = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

export const along = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + length * Math.cos(angle),
  y: y + length * Math.sin(angle),
});

/** Part of the way from one angle to another, by the shorter turn. */
export const turned = (from: number, to: number, share: number) =>
  from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * clamp(share);

/** From -1 to 1 and back, once in `periodMs`. Pieces with different seeds are out of step. */
export const sway = (timeMs: number, periodMs: number, seed = 0) =>
  Math.sin((2 * Math.PI * timeMs) / periodMs + 2.4 * seed);

/** From 0 to 1: it looks random, and is the same in every frame. */
export function scatter(a: number, b: number): number {
  const value = Math.sin(a * 12.9898 + b * 78.233) * 43758.5453;
  return value - Math.floor(value);
}

/** Where the `nth` of those that share a cell stands: around its middle, or on it when alone. */
export const inCrowd = (middle: Point, nth: number, count: number, reach: number): Point =>
  count === 1 ? middle : along(middle, Math.PI * ((2 * nth) / count - 0.8), reach);

export type Bounds = { left: number; top: number; right: number; bottom: number };

/** The part of the board that is on the canvas, and `margin` units around it, in whole units. */
export function boundsOf(ctx: CanvasRenderingContext2D, margin = 0): Bounds {
  const { a, d, e, f } = ctx.getTransform();
  return {
    left: Math.floor(-e / a - margin),
    top: Math.floor(-f / d - margin),
    right: Math.ceil((ctx.canvas.width - e) / a + margin),
    bottom: Math.ceil((ctx.canvas.height - f) / d + margin),
  };
}

export const isWithin = ({ left, top, right, bottom }: Bounds, { x, y }: Point) =>
  x >= left && x < right && y >= top && y < bottom;

/** The cells of a grid that are on the canvas. */
export function cellsInView(ctx: CanvasRenderingContext2D, grid: number[][]): Bounds {
  const { left, top, right, bottom } = boundsOf(ctx);
  const [width, height] = [grid[0]!.length, grid.length];
  return {
    left: clamp(left, 0, width),
    top: clamp(top, 0, height),
    right: clamp(right, 0, width),
    bottom: clamp(bottom, 0, height),
  };
}
