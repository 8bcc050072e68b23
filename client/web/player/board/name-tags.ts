import { clamp } from "../../renderers/plane.ts";
import type { Point } from "../../renderers/renderer.ts";
import type { Size } from "./camera.ts";

/** A piece that asked for its seat's name, in the window's pixels. */
export type Named = Point & { seat: number; size: number };

export type Tag = Point & Size & { seat: number; side: number };

/** A seat's name is not repeated within this many widths of it. */
const APART = 2;
const GAP = 2;

const SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
] as const;

const overlap = (a: Point & Size, b: Point & Size) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/**
 * Gives each name in view a place beside its piece, by the tag's middle. A place that covers no piece is best, and
 * one that covers another name will not do. A name keeps the side that it had in `before` if it can, or it would flit.
 */
export function placeTags(
  named: readonly Named[],
  sizeOf: (seat: number) => Size,
  window: Size,
  before: readonly Tag[] = [],
): Tag[] {
  const inView = named.filter(({ x, y }) => x >= 0 && y >= 0 && x <= window.width && y <= window.height);
  const pieces = inView.map(({ x, y, size }) => ({ x, y, width: 0.8 * size, height: 0.8 * size }));
  const tags: Tag[] = [];
  for (const { seat, x, y, size } of inView) {
    const { width, height } = sizeOf(seat);
    const isNear = (tag: Tag) => tag.seat === seat && Math.hypot(tag.x - x, tag.y - y) < APART * width + size;
    if (tags.some(isNear)) continue;
    const last = before.find(isNear)?.side;
    const free = SIDES.map(([across, down], side) => ({
      ...{ seat, side, width, height },
      x: clamp(x + across * ((size + width) / 2 + GAP), width / 2, window.width - width / 2),
      y: clamp(y + down * ((size + height) / 2 + GAP), height / 2, window.height - height / 2),
    }))
      .filter((tag) => !tags.some((other) => overlap(tag, other)))
      .sort((a, b) => +(b.side === last) - +(a.side === last));
    const tag = free.find((one) => !pieces.some((piece) => overlap(one, piece))) ?? free[0];
    if (tag) tags.push(tag);
  }
  return tags;
}
