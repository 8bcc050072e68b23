import { Observable } from "../../app/observable.ts";
import type { Playback } from "../playback.ts";
import { Action } from "./action.ts";
import { Camera } from "./camera.ts";
import { CameraMover } from "./camera-mover.ts";
import { bestShot, centred, heldBy, type Setting, scalesOf, worthOf } from "./shots.ts";

export const TIMES_MS = {
  /** Between two looks at the action. */
  look: 250,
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
/** Within a shot, the camera follows its subject once that is this share of the window from the middle. */
const SLACK = 0.12;

type CameraOptions = {
  on?: boolean;
  /** Whether it takes over again by itself after a touch. */
  resumes?: boolean;
  /** Whether it moves smoothly, or only cuts from shot to shot. */
  glides?: boolean;
  /** The fewest pixels to a unit at which it shows the board. */
  smallestScale?: number;
};

/** The fewest pixels to a unit at which a piece is easily made out. */
export const CLEAR_SCALE = 20;

/** With no small map beside it, a board is better seen whole than large. */
const USUAL: Required<CameraOptions> = { on: true, resumes: true, glides: true, smallestScale: 11 };

/** Takes a camera to the action. It knows no clock or canvas: its owner calls `advance` as time passes. */
export class AutoCamera extends Observable {
  readonly camera: Camera;
  /** Whether the game says where things happen. */
  readonly isOffered: boolean;
  on: boolean;
  readonly #playback: Playback;
  readonly #options: Required<CameraOptions>;
  readonly #action: Action;
  readonly #mover: CameraMover;
  #shotMs = 0;
  #lookInMs = 0;
  #resumeInMs = Number.POSITIVE_INFINITY;
  /** A match that is joined midway has jumped from here. */
  #position = 0;
  /** A versus card is no time spent on the first shot. */
  #isUnderWay = false;

  /** It stays where `former` was left, which showed an earlier match on the same board. */
  constructor(playback: Playback, options: CameraOptions = {}, former?: AutoCamera) {
    super();
    this.camera = former?.camera ?? new Camera();
    this.#mover = new CameraMover(this.camera);
    this.#playback = playback;
    this.#options = { ...USUAL, ...options };
    this.#action = new Action(playback.buffer);
    this.isOffered = playback.buffer.renderer.hotspots !== undefined;
    this.on = former?.on ?? (this.#options.on && this.isOffered);
  }

  switch(on: boolean): void {
    this.on = on && this.isOffered;
    this.#mover.stop();
    this.#shotMs = TIMES_MS.hold;
    this.#resumeInMs = !on && this.#options.resumes ? TIMES_MS.resume : Number.POSITIVE_INFINITY;
    this.changed();
  }

  /** Goes straight to the best shot. */
  cut(fogSeat: number | null): void {
    this.camera.show(this.#survey(fogSeat).best);
    this.#mover.stop();
    this.#shotMs = 0;
  }

  /** While play stands still, so does the camera. Under `reducedMotion` it never glides. */
  advance(elapsedMs: number, fogSeat: number | null, reducedMotion: boolean): void {
    const still = reducedMotion || !this.#options.glides;
    this.#resumeInMs -= elapsedMs;
    if (this.#resumeInMs <= 0) this.switch(true);
    if (!this.on) return;
    const { playing, position, round, speed, buffer } = this.#playback;
    this.#lookInMs -= elapsedMs;
    if (playing && position !== this.#position && buffer.at(round)) {
      const unplayedMs = Math.abs(position - this.#position) * buffer.header.paceMs - speed * elapsedMs;
      this.#position = position;
      this.#isUnderWay = true;
      if (unplayedMs > TIMES_MS.jump) this.cut(fogSeat);
      else if (this.#lookInMs <= 0) this.#look(fogSeat, still);
    }
    if (playing && this.#isUnderWay) this.#shotMs += elapsedMs;
    this.#mover.advance(still ? Number.POSITIVE_INFINITY : elapsedMs);
  }

  #look(fogSeat: number | null, still: boolean): void {
    this.#lookInMs = TIMES_MS.look;
    const { best, spots, scales, setting, isCalm } = this.#survey(fogSeat);
    const { aim } = this.#mover;
    const followed = still ? aim : centred(aim, spots, setting);
    const gain = worthOf(best, spots, setting) / worthOf(followed, spots, setting);
    const isOffScale = !scales.some((scale) => Math.abs(scale / aim.scale - 1) < 0.02);
    const isUrgent = !isCalm && gain > FAR_BETTER && this.#shotMs >= TIMES_MS.urgent;
    if (isUrgent || (this.#shotMs >= TIMES_MS.hold && (isOffScale || gain > BETTER))) {
      this.#mover.aim = best;
      this.#shotMs = 0;
      return;
    }
    const { width, height } = setting.window;
    const drift = aim.scale * Math.max(Math.abs(followed.x - aim.x) / width, Math.abs(followed.y - aim.y) / height);
    if (drift > SLACK) this.#mover.aim = followed;
  }

  #survey(fogSeat: number | null) {
    const { round, speed, buffer } = this.#playback;
    this.camera.board = buffer.renderer.size(buffer.at(round)!.scene);
    const { board, window, wholeScale } = this.camera;
    const setting: Setting = { board, window, wholeScale, smallestScale: this.#options.smallestScale };
    const { events, pieces } = this.#action.around(round, buffer.header.paceMs / speed, fogSeat);
    const isCalm = events.reduce((sum, { weight }) => sum + weight, 0) < CALM_WEIGHT;
    const scales = scalesOf(setting).slice(0, isCalm ? 1 : undefined);
    const stale = isCalm && this.#shotMs > TIMES_MS.tour ? heldBy(this.#mover.aim, pieces, setting) : [];
    const spots = [...events, ...pieces.map((piece) => (stale.includes(piece) ? { ...piece, weight: 0.1 } : piece))];
    return { best: bestShot(spots, scales, setting), spots, scales, setting, isCalm };
  }
}
