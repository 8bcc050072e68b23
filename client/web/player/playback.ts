import type { Frame } from "../../../shared/protocol/frame.ts";
import { Observable } from "../app/observable.ts";
import type { FrameBuffer } from "./frame-buffer.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Behind live, play runs twice as fast for each `CATCH_UP_MS` that it lags, and jumps from `FAR_BEHIND_MS`. */
const CATCH_UP_MS = 4000;
const FAR_BEHIND_MS = 15_000;
/** The lag, beyond one round, that is kept to absorb the network's jitter. */
const CUSHION_MS = 100;
/** Play slows down to this, and no further, to make its rounds last until the next batch. */
const SLOWEST_RATE = 0.5;
/** A running match that is shown from its start gains on live too gently to be noticed. */
const GAINING_SPEED = 1.25;

/** The playhead on a frame buffer. It knows no clock or canvas: its owner calls `advance` as time passes. */
export class Playback extends Observable {
  readonly buffer: FrameBuffer;
  /** In rounds: 4.5 is half way from frame 4 to frame 5. */
  position = 0;
  playing = true;
  speed = 1;
  /** Whether it keeps up with the newest frame. */
  following: boolean;
  /** The furthest round shown. Nothing later may be given away. */
  seen = 0;
  /** A round that was asked for and has not been played. Play stops there once it has, unless the viewer moves on. */
  awaited: number | undefined;
  /** The newest round, and for how long it has been that. */
  #newest = { round: -1, ms: 0 };

  constructor(buffer: FrameBuffer, fromStart = false) {
    super();
    this.buffer = buffer;
    this.following = !buffer.over && !fromStart;
    if (this.following) this.#moveTo(Math.max(0, buffer.head));
    else if (!buffer.over) this.speed = GAINING_SPEED;
  }

  get round(): number {
    return Math.floor(this.position);
  }

  get atEnd(): boolean {
    return this.buffer.over && this.position >= this.buffer.head;
  }

  /** The two frames to draw between, or `undefined` while they load. `still` shows no step half done. */
  motion(still = false): { previous: Frame; next: Frame; progress: number } | undefined {
    const position = still ? this.round : this.position;
    const next = this.buffer.at(Math.ceil(position));
    return next && { previous: this.buffer.at(next.round - 1) ?? next, next, progress: position % 1 || 1 };
  }

  advance(elapsedMs: number): void {
    const { head, header } = this.buffer;
    this.#newest = { round: head, ms: head === this.#newest.round ? this.#newest.ms + elapsedMs : 0 };
    if (this.awaited !== undefined && this.playing) this.#stopIfAwaited(this.awaited);
    if (!this.playing || this.position >= head) return;
    const inHandMs = (head - this.position) * header.paceMs;
    // Once the match is over there is nothing to keep up with, and its last rounds are the ones not to skip.
    const chasing = this.following && !this.buffer.over;
    if (chasing && (inHandMs > FAR_BEHIND_MS || !this.buffer.at(this.round + 1))) {
      this.#moveTo(head);
      return;
    }
    const rate = chasing ? this.#liveRate(inHandMs) : this.speed;
    const wanted = Math.min(head, this.position + (rate * elapsedMs) / header.paceMs);
    if (this.buffer.at(Math.ceil(wanted))) this.#moveTo(wanted);
    if (this.position === head && !this.buffer.over && !this.following && this.speed >= 1) this.goLive();
  }

  /** Pauses at a round. Until that has been played, it stays live. */
  open(round: number): void {
    if (round > this.buffer.head) {
      this.buffer.want(round);
      this.goLive();
    }
    this.awaited = round;
    this.#stopIfAwaited(round);
  }

  seek(round: number): void {
    this.awaited = undefined;
    this.following = false;
    this.#moveTo(Math.max(0, Math.min(Math.round(round), this.buffer.head)));
    this.changed();
  }

  step(rounds: number): void {
    this.playing = false;
    this.seek(this.round + rounds);
  }

  pause(): void {
    this.step(0);
  }

  play(): void {
    if (this.atEnd) this.seek(0);
    this.playing = true;
    this.changed();
  }

  toggle(): void {
    if (this.playing && !this.atEnd) this.pause();
    else this.play();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.following &&= speed >= 1;
    this.changed();
  }

  /** Goes to the newest frame, and stays with it. */
  goLive(): void {
    this.seek(this.buffer.head);
    Object.assign(this, { playing: true, following: !this.buffer.over, speed: 1 });
  }

  /** What will be played before the next batch comes is no lag. */
  #liveRate(inHandMs: number): number {
    const { batchMs, header } = this.buffer;
    const neededMs = batchMs > 0 ? Math.max(0, batchMs + CUSHION_MS - this.#newest.ms) : 0;
    if (inHandMs < neededMs) return Math.max(SLOWEST_RATE, inHandMs / neededMs);
    return 1 + Math.max(0, inHandMs - neededMs - header.paceMs - CUSHION_MS) / CATCH_UP_MS;
  }

  #stopIfAwaited(round: number): void {
    if (round > this.buffer.head && !this.buffer.over) return;
    this.playing = false;
    this.seek(round);
    if (round > this.buffer.head) this.awaited = round;
  }

  #moveTo(position: number): void {
    const before = this.round;
    this.position = position;
    this.seen = Math.max(this.seen, this.round);
    if (this.round !== before) this.changed();
  }
}
