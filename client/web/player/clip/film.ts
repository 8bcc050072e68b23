import { clamp } from "../../renderers/plane.ts";
import { AutoCamera, CLEAR_SCALE } from "../board/auto-camera.ts";
import type { Camera } from "../board/camera.ts";
import { Names } from "../board/names.ts";
import { COLORS, type Viewpoint } from "../board/paint.ts";
import { type Layers, Painter } from "../board/painter.ts";
import type { FrameBuffer } from "../frame-buffer.ts";
import { Playback } from "../playback.ts";
import { drawScoreBar } from "./score-bar.ts";

/** The board is laid out as in a window this wide, whatever the clip's size in pixels. */
const WIDTH = 800;
/** With the automatic camera. Otherwise the clip has the board's shape. */
const HEIGHT = 450;
const BAR = 40;
/** The last round is held, so that a clip which loops can be seen to end. */
const HOLD_MS = 1000;

/** Rounds `from` to `to` as the viewer has chosen to see them. With no `camera`, the automatic one films them. */
export type Take = { from: number; to: number; speed: number; viewpoint: Viewpoint; camera: Camera | undefined };

/** Where every changed pixel costs bytes, the camera cuts rather than `glides`. */
type Format = { pixelsWide: number; glides: boolean };

export const lengthMsOf = ({ header }: FrameBuffer, { from, to, speed }: Take) =>
  ((to - from) * header.paceMs) / speed + HOLD_MS;

const newCanvas = () => document.createElement("canvas");

/** A part of a match, drawn off screen under a bar with the scores. It plays by itself, and leaves the player alone. */
export class Film {
  readonly canvas = newCanvas();
  readonly lengthMs: number;
  readonly #take: Take;
  readonly #playback: Playback;
  readonly #auto: AutoCamera;
  readonly #painter: Painter;
  readonly #layers: Layers = { terrain: newCanvas(), pieces: newCanvas() };
  #atMs = 0;

  constructor(buffer: FrameBuffer, take: Take, { pixelsWide, glides }: Format) {
    this.#take = take;
    this.lengthMs = lengthMsOf(buffer, take);
    this.#playback = Object.assign(new Playback(buffer), { position: take.from, speed: take.speed });
    this.#auto = new AutoCamera(this.#playback, { on: !take.camera, glides, smallestScale: CLEAR_SCALE });
    const { camera } = this.#auto;
    camera.board = buffer.renderer.size(buffer.at(take.from)!.scene);
    const shape = this.#auto.on ? WIDTH / (HEIGHT - BAR) : clamp(camera.board.width / camera.board.height, 1, 2);
    camera.window = { width: WIDTH, height: Math.round(WIDTH / shape) };
    if (take.camera) camera.show({ ...take.camera.shot, scale: take.camera.zoom * camera.wholeScale });
    if (this.#auto.on) this.#auto.cut(take.viewpoint.fogSeat);
    this.#painter = new Painter(buffer, camera, this.#layers, new Names(buffer));
    // A video's sides must be even.
    const height = 2 * Math.round(((camera.window.height + BAR) * pixelsWide) / WIDTH / 2);
    Object.assign(this.canvas, { width: pixelsWide, height });
  }

  /** Draws the moment that is this far into the clip. */
  drawAt(atMs: number): CanvasRenderingContext2D {
    const { from, to, speed, viewpoint } = this.#take;
    const playback = this.#playback;
    playback.position = Math.min(to, from + (atMs * speed) / playback.buffer.header.paceMs);
    this.#auto.advance(atMs - this.#atMs, viewpoint.fogSeat, false);
    this.#atMs = atMs;
    const { width, height } = this.canvas;
    const ratio = width / WIDTH;
    this.#painter.draw({ ...playback.motion()!, speed, playing: true, still: false, viewpoint, notes: [] }, ratio);

    const ctx = this.canvas.getContext("2d", { willReadFrequently: true })!;
    ctx.fillStyle = COLORS.page;
    ctx.fillRect(0, 0, width, height);
    for (const layer of Object.values(this.#layers)) ctx.drawImage(layer, 0, Math.round(BAR * ratio));
    drawScoreBar(ctx, playback.buffer, playback.round, { width, height: BAR * ratio });
    return ctx;
  }
}
