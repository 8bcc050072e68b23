import { clamp } from "../../renderers/plane.ts";
import type { Point } from "../../renderers/renderer.ts";

export type Size = { width: number; height: number };

/** What the camera looks at: the board's point in the middle of the window, and the pixels to a unit. */
export type Shot = Point & { scale: number };

/** Zooming in stops when this many units span the shorter side of the window. */
const CLOSEST_UNITS = 5;

/** Which part of the board shows in the window. The board is in the game's units, and the window in CSS pixels. */
export class Camera {
  board: Size = { width: 1, height: 1 };
  window: Size = { width: 1, height: 1 };
  /** 1 fits the whole board. */
  zoom = 1;
  #centre: Point = { x: 0, y: 0 };

  /** Pixels to a unit. */
  get scale(): number {
    return this.zoom * this.wholeScale;
  }

  /** The scale at which the whole board fits. */
  get wholeScale(): number {
    return Math.min(this.window.width / this.board.width, this.window.height / this.board.height);
  }

  get shot(): Shot {
    return { ...this.toBoard({ x: this.window.width / 2, y: this.window.height / 2 }), scale: this.scale };
  }

  show({ x, y, scale }: Shot): void {
    this.zoom = Math.max(1, scale / this.wholeScale);
    this.#centre = { x, y };
  }

  /** Where the board's corner falls in the window. A side that fits is centred, and no other leaves a gap. */
  get origin(): Point {
    const along = (centre: number, board: number, window: number) => {
      const spare = window - board * this.scale;
      return spare >= 0 ? spare / 2 : clamp(window / 2 - centre * this.scale, spare, 0);
    };
    return {
      x: along(this.#centre.x, this.board.width, this.window.width),
      y: along(this.#centre.y, this.board.height, this.window.height),
    };
  }

  toBoard({ x, y }: Point): Point {
    const { origin, scale } = this;
    return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
  }

  toWindow({ x, y }: Point): Point {
    const { origin, scale } = this;
    return { x: origin.x + x * scale, y: origin.y + y * scale };
  }

  pan(by: Point): void {
    this.#centre = this.toBoard({ x: this.window.width / 2 - by.x, y: this.window.height / 2 - by.y });
  }

  /** What is under `at` stays there. */
  zoomBy(factor: number, at: Point = { x: this.window.width / 2, y: this.window.height / 2 }): void {
    const held = this.toBoard(at);
    const closest = Math.min(this.window.width, this.window.height) / CLOSEST_UNITS / this.wholeScale;
    this.zoom = clamp(this.zoom * factor, 1, Math.max(2, closest));
    this.#centre = {
      x: held.x + (this.window.width / 2 - at.x) / this.scale,
      y: held.y + (this.window.height / 2 - at.y) / this.scale,
    };
  }
}
