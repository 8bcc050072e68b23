import { Observable } from "../../app/observable.ts";
import { Camera, type Shot } from "../camera.ts";
import type { Playback } from "../playback.ts";
import { Action } from "./action.ts";
import { bestShot, heldBy, type Setting, scalesOf, worthOf } from "./shots.ts";

export const TIMES_MS = {
  /** Between two looks at the action. */
  look: 250,
  /** A move from one shot to the next. */
  glide: 900,
  /** The least that a shot lasts, counted from the start of its move. The first shows the whole board. */
  hold: 3500,
  /** The same, where it is missing nearly everything. */
  urgent: 1600,
  /** After this long on a calm shot, what it leaves out gets its turn. */
  tour: 7000,
  /** A playhead that moves this far at once has jumped, and the camera cuts. */
  jump: 1500,
  /** After a touch, where nobody has controls to switch it on again. */
  resume: 10_000,
};

/** Less action than this is calm. */
const CALM_WEIGHT = 4;
/** How many times better a shot must be to replace the present one, and to do so early. */
const BETTER = 1.15;
const FAR_BETTER = 4;

type Options = {
  on: boolean;
  /** Whether it takes over again by itself after a touch. */
  resumes: boolean;
  /** The fewest pixels to a unit at which it shows the board. */
  smallestScale: number;
};

/** Takes a camera to the action. It knows no clock or canvas: its owner calls `advance` as time passes. */
export class AutoCamera extends Observable {
  readonly camera = new Camera();
  /** Whether the game says where things happen. */
  readonly isOffered: boolean;
  on: boolean;
  readonly #playback: Playback;
  readonly #options: Options;
  readonly #action: Action;
  #move: { from: Shot; to: Shot } | undefined;
  #shotMs = 0;
  #lookInMs = 0;
  #resumeInMs = Number.POSITIVE_INFINITY;
  #position: number;

  constructor(playback: Playback, options: Options) {
    super();
    this.#playback = playback;
    this.#options = options;
    this.#action = new Action(playback.buffer);
    this.#position = playback.position;
    this.isOffered = playback.buffer.renderer.hotspots !== undefined;
    this.on = options.on && this.isOffered;
  }

  switch(on: boolean): void {
    this.on = on && this.isOffered;
    this.#move = undefined;
    this.#shotMs = TIMES_MS.hold;
    this.#resumeInMs = !on && this.#options.resumes ? TIMES_MS.resume : Number.POSITIVE_INFINITY;
    this.changed();
  }

  /** Goes straight to the best shot, as for the start of a clip. */
  cut(fogSeat: number | null): void {
    this.#look(fogSeat, true);
    this.#glide(true);
  }

  /** While play stands still, so does the camera. With `still`, it cuts from shot to shot. */
  advance(elapsedMs: number, fogSeat: number | null, still: boolean): void {
    this.#resumeInMs -= elapsedMs;
    if (this.#resumeInMs <= 0) this.switch(true);
    const { playing, position, speed, buffer } = this.#playback;
    if (!this.on) return;
    const isPlaying = playing && position !== this.#position;
    if (isPlaying || this.#move) this.#shotMs += elapsedMs;
    this.#lookInMs -= elapsedMs;
    if (isPlaying) {
      const unplayedMs = Math.abs(position - this.#position) * buffer.header.paceMs - speed * elapsedMs;
      this.#position = position;
      if (unplayedMs > TIMES_MS.jump) this.cut(fogSeat);
      else if (this.#lookInMs <= 0) this.#look(fogSeat, false);
    }
    this.#glide(still);
  }

  #look(fogSeat: number | null, mustMove: boolean): void {
    this.#lookInMs = TIMES_MS.look;
    if (!mustMove && this.#shotMs < TIMES_MS.urgent) return;
    const { round, speed, buffer } = this.#playback;
    const { board, window, wholeScale, shot: present } = this.camera;
    const setting: Setting = { board, window, wholeScale, smallestScale: this.#options.smallestScale };
    const { events, pieces } = this.#action.around(round, buffer.header.paceMs / speed, fogSeat);
    const isCalm = events.reduce((sum, { weight }) => sum + weight, 0) < CALM_WEIGHT;
    const scales = scalesOf(setting).slice(0, isCalm ? 1 : undefined);

    const shown = isCalm && this.#shotMs > TIMES_MS.tour ? heldBy(present, pieces, setting) : [];
    const spots = [...events, ...pieces.map((piece) => (shown.includes(piece) ? { ...piece, weight: 0.1 } : piece))];
    const best = bestShot(spots, scales, setting);
    const gain = worthOf(best, spots, setting) / worthOf(present, spots, setting);
    const isOffScale = !scales.some((scale) => Math.abs(scale / present.scale - 1) < 0.02);
    const isDue = this.#shotMs < TIMES_MS.hold ? !isCalm && gain > FAR_BETTER : isOffScale || gain > BETTER;
    if (!mustMove && !isDue) return;
    this.#move = { from: present, to: best };
    this.#shotMs = 0;
  }

  #glide(atOnce: boolean): void {
    if (!this.#move) return;
    const { from, to } = this.#move;
    const share = atOnce ? 1 : Math.min(1, this.#shotMs / TIMES_MS.glide);
    const eased = share * share * (3 - 2 * share);
    const between = (a: number, b: number) => a + (b - a) * eased;
    // By the width in view, so that every edge of the picture moves in a straight line.
    const scale = 1 / between(1 / from.scale, 1 / to.scale);
    this.camera.show({ x: between(from.x, to.x), y: between(from.y, to.y), scale });
    if (share === 1) this.#move = undefined;
  }
}
