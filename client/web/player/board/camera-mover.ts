import { between, mix } from "../../renderers/plane.ts";
import type { Camera, Shot } from "./camera.ts";

/** A move is nine tenths done after about four times this. */
const LAG_MS = 190;
/** Nearer to its aim than this many pixels, it stops, so that the terrain can rest. */
const ARRIVED = 1.5;

/** Part of the way. It goes by the width in view, so that every edge of the picture moves in a straight line. */
const towards = (from: Shot, to: Shot, share: number): Shot => ({
  ...between(from, to, share),
  scale: 1 / mix(1 / from.scale, 1 / to.scale, share),
});

/** Moves a camera to where it is aimed. It starts and stops softly, even if its aim changes on the way. */
export class CameraMover {
  readonly #camera: Camera;
  /** The camera follows `lead`, which follows `aim`. */
  #move: { lead: Shot; aim: Shot } | undefined;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  get aim(): Shot {
    return this.#move?.aim ?? this.#camera.shot;
  }

  set aim(aim: Shot) {
    this.#move = { lead: this.#move?.lead ?? this.#camera.shot, aim };
  }

  stop(): void {
    this.#move = undefined;
  }

  advance(elapsedMs: number): void {
    if (!this.#move) return;
    const { aim } = this.#move;
    const share = 1 - Math.exp(-elapsedMs / LAG_MS);
    this.#move.lead = towards(this.#move.lead, aim, share);
    const shot = towards(this.#camera.shot, this.#move.lead, share);
    const pan = Math.hypot(shot.x - aim.x, shot.y - aim.y) * aim.scale;
    const zoom = (Math.abs(shot.scale / aim.scale - 1) * this.#camera.window.width) / 2;
    const hasArrived = Math.max(pan, zoom) < ARRIVED;
    this.#camera.show(hasArrived ? aim : shot);
    if (hasArrived) this.stop();
  }
}
