import type { Note } from "../../../shared/match/notes.ts";
import type { Frame } from "../../../shared/protocol/frame.ts";
import type { Paint, Renderer } from "../renderers/renderer.ts";
import type { Camera } from "./camera.ts";
import { paintOf, type Viewpoint } from "./paint.ts";

/** The share of a round in which pieces move. */
const MOVING = 0.7;
/** Rounds shorter than this run into each other, and easing each would judder. */
const EASED_FROM_MS = 80;

export type Picture = {
  previous: Frame;
  next: Frame;
  progress: number;
  roundMs: number;
  paceMs: number;
  still: boolean;
  frameAt(round: number): Frame | undefined;
  viewpoint: Viewpoint;
  notes: Note[];
};

/** Draws on the board's two canvases, each only when what it shows has changed. */
export class Painter {
  readonly #renderer: Renderer;
  readonly #camera: Camera;
  readonly #terrain: HTMLCanvasElement;
  readonly #pieces: HTMLCanvasElement;
  #drawn: (Picture & { view: string }) | undefined;

  constructor(renderer: Renderer, camera: Camera, terrain: HTMLCanvasElement, pieces: HTMLCanvasElement) {
    this.#renderer = renderer;
    this.#camera = camera;
    this.#terrain = terrain;
    this.#pieces = pieces;
  }

  draw(picture: Picture): void {
    const { previous, next, progress, roundMs, viewpoint, notes } = picture;
    const renderer = this.#renderer;
    this.#camera.board = renderer.size(next.scene);
    const { origin, scale, window } = this.#camera;
    const view = JSON.stringify([origin, scale, window, devicePixelRatio, viewpoint]);
    const drawn = this.#drawn?.view === view ? this.#drawn : undefined;
    const sameNotes = drawn?.notes.length === notes.length && notes.every((note, i) => note === drawn.notes[i]);
    if (drawn?.next === next && drawn.previous === previous && drawn.progress === progress && sameNotes) return;
    this.#drawn = { ...picture, view };

    const paint = paintOf(viewpoint, scale * devicePixelRatio);
    if (!drawn || (drawn.next !== next && renderer.terrainChanged(drawn.next.scene, next.scene))) {
      this.#on(this.#terrain, (ctx) => renderer.drawTerrain(ctx, next.scene, paint));
    }
    const moved = Math.min(1, progress / MOVING);
    const eased = roundMs < EASED_FROM_MS ? progress : moved * moved * (3 - 2 * moved);
    const motion = {
      previous: previous.scene,
      next: next.scene,
      events: next.events,
      progress,
      eased,
      paceMs: picture.paceMs,
      still: picture.still,
      timeMs: (next.round - 1 + progress) * picture.paceMs,
      earlier: (rounds: number) => picture.frameAt(next.round - rounds),
    };
    this.#on(this.#pieces, (ctx) => {
      ctx.save();
      renderer.draw(ctx, motion, paint);
      ctx.restore();
      for (const note of notes) this.#drawMarks(ctx, note, next.scene, paint);
    });
  }

  #on(canvas: HTMLCanvasElement, draw: (ctx: CanvasRenderingContext2D) => void): void {
    const { origin, scale, window } = this.#camera;
    const ratio = devicePixelRatio;
    const size = { width: Math.round(window.width * ratio), height: Math.round(window.height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const ctx = canvas.getContext("2d")!;
    ctx.clearRect(0, 0, size.width, size.height);
    ctx.save();
    ctx.setTransform(scale * ratio, 0, 0, scale * ratio, Math.round(origin.x * ratio), Math.round(origin.y * ratio));
    draw(ctx);
    ctx.restore();
  }

  #drawMarks(ctx: CanvasRenderingContext2D, { seat, debug }: Note, scene: unknown, paint: Paint): void {
    const centreOf = (cell: readonly [number, number]) => this.#renderer.centreOf(scene, cell);
    const width = Math.max(0.09, 1.5 / paint.pixels);
    const begin = (color: string | undefined) => {
      // A canvas ignores a colour that it cannot read, which leaves the seat's own.
      ctx.strokeStyle = ctx.fillStyle = paint.colorOf(seat);
      if (color) ctx.strokeStyle = ctx.fillStyle = color;
      ctx.beginPath();
    };
    Object.assign(ctx, { globalAlpha: 0.9 * paint.opacityOf(seat), lineWidth: width, lineCap: "round" });
    for (const { from, to, color } of debug?.lines ?? []) {
      begin(color);
      for (const { x, y } of [from, to].map(centreOf)) ctx.lineTo(x, y);
      ctx.stroke();
    }
    for (const { at, color } of debug?.dots ?? []) {
      const { x, y } = centreOf(at);
      begin(color);
      ctx.arc(x, y, 2 * width, 0, 2 * Math.PI);
      ctx.fill();
    }
  }
}
