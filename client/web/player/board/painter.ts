import type { Note } from "../../../../shared/match/notes.ts";
import type { Frame } from "../../../../shared/protocol/frame.ts";
import type { Motion, Paint } from "../../renderers/renderer.ts";
import type { FrameBuffer } from "../frame-buffer.ts";
import type { Camera, Size } from "./camera.ts";
import { drawMarks } from "./debug-marks.ts";
import type { Named } from "./name-tags.ts";
import { paintOf, type Viewpoint } from "./paint.ts";
import { drawBrackets, drawRanges, type Selected } from "./selected.ts";

/** The share of a round in which pieces move. */
const MOVING = 0.7;
/** Rounds shorter than this run into each other, and easing each would judder. */
const EASED_FROM_MS = 80;

/** How far pieces have moved, in a round that is shown for `roundMs`. */
export function easedOf(progress: number, roundMs: number): number {
  const moved = Math.min(1, progress / MOVING);
  return roundMs < EASED_FROM_MS ? progress : moved * moved * (3 - 2 * moved);
}

export type Picture = {
  previous: Frame;
  next: Frame;
  progress: number;
  speed: number;
  playing: boolean;
  /** For reduced motion. */
  still: boolean;
  viewpoint: Viewpoint;
  notes: Note[];
  selected?: Selected | undefined;
};

/** Says who the pieces are. `ctx` is in device pixels, of which `ratio` make one of the window's. */
export type Labeller = {
  draw(
    ctx: CanvasRenderingContext2D,
    named: Named[],
    picture: Picture,
    paint: Paint,
    window: Size,
    ratio: number,
  ): void;
};

export type Layers = { terrain: HTMLCanvasElement; pieces: HTMLCanvasElement };

/** Draws what a camera sees on two canvases, each only when what it shows has changed. */
export class Painter {
  readonly #buffer: FrameBuffer;
  readonly #camera: Camera;
  readonly #layers: Layers;
  readonly #labeller: Labeller;
  #drawn: (Picture & { view: string }) | undefined;

  constructor(buffer: FrameBuffer, camera: Camera, layers: Layers, labeller: Labeller) {
    this.#buffer = buffer;
    this.#camera = camera;
    this.#layers = layers;
    this.#labeller = labeller;
  }

  draw(picture: Picture, ratio = devicePixelRatio): void {
    const { previous, next, progress, playing, viewpoint, notes, selected } = picture;
    const { renderer } = this.#buffer;
    const camera = this.#camera;
    camera.board = renderer.size(next.scene);
    const { origin, scale, window } = camera;
    const view = JSON.stringify([origin, scale, window, ratio, viewpoint, this.#buffer.header.players]);
    const drawn = this.#drawn?.view === view ? this.#drawn : undefined;
    const sameNotes = drawn?.notes.length === notes.length && notes.every((note, i) => note === drawn.notes[i]);
    const sameFrames = drawn?.next === next && drawn.previous === previous;
    const sameMarks = sameNotes && drawn.selected?.piece.id === selected?.piece.id;
    if (sameFrames && sameMarks && drawn.progress === progress && drawn.playing === playing) return;
    this.#drawn = { ...picture, view };

    const named: Named[] = [];
    const paint = paintOf(viewpoint, scale * ratio, (seat, at, size) => {
      named.push({ ...camera.toWindow(at), seat, size: size * scale });
    });
    if (!drawn || (drawn.next !== next && renderer.terrainChanged(drawn.next.scene, next.scene))) {
      this.#on(this.#layers.terrain, ratio, (ctx) => renderer.drawTerrain(ctx, next.scene, paint));
    }
    this.#on(this.#layers.pieces, ratio, (ctx) => {
      ctx.save();
      if (selected) drawRanges(ctx, selected, paint);
      ctx.restore();
      ctx.save();
      renderer.draw(ctx, this.#motionOf(picture), paint);
      ctx.restore();
      ctx.save();
      ctx.resetTransform();
      this.#labeller.draw(ctx, named, picture, paint, window, ratio);
      ctx.restore();
      for (const note of notes)
        drawMarks(ctx, note, selected?.piece, (cell) => renderer.centreOf(next.scene, cell), paint);
      if (selected) drawBrackets(ctx, selected, paint);
    });
  }

  #motionOf({ previous, next, progress, speed, still }: Picture): Motion<unknown, unknown> {
    const { paceMs } = this.#buffer.header;
    return {
      previous: previous.scene,
      next: next.scene,
      events: next.events,
      progress,
      eased: easedOf(progress, paceMs / speed),
      paceMs,
      timeMs: Math.max(0, next.round - 1 + progress) * paceMs,
      still,
      earlier: (rounds) => this.#buffer.at(next.round - Math.max(0, rounds)),
    };
  }

  #on(canvas: HTMLCanvasElement, ratio: number, draw: (ctx: CanvasRenderingContext2D) => void): void {
    const { origin, scale, window } = this.#camera;
    const size = { width: Math.round(window.width * ratio), height: Math.round(window.height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
      // Stretched by even a fraction of a pixel, it would cost twice as much to show with no GPU.
      Object.assign(canvas.style, { width: `${size.width / ratio}px`, height: `${size.height / ratio}px` });
    }
    const ctx = canvas.getContext("2d")!;
    ctx.clearRect(0, 0, size.width, size.height);
    ctx.save();
    ctx.setTransform(scale * ratio, 0, 0, scale * ratio, Math.round(origin.x * ratio), Math.round(origin.y * ratio));
    draw(ctx);
    ctx.restore();
  }
}
