import type { MatchResult } from "../../../shared/match/result.ts";
import { type Frame, finishedWith, type Header, isOver, type Progress } from "../../../shared/protocol/frame.ts";
import { Observable } from "../app/observable.ts";
import type { Renderer } from "../renderers/renderer.ts";
import { Commentary } from "./commentary.ts";

/** The frames of one match that the browser holds, from whatever source, and how that source is doing. */
export class FrameBuffer extends Observable {
  header: Header;
  readonly renderer: Renderer;
  readonly commentary: Commentary;
  progress: Progress;
  /** How many frames are here from the first on, with no gap. */
  loaded = 0;
  reconnecting = false;
  /** Where live frames come several at a time, how long it is from one batch to the next. */
  batchMs = 0;
  /** Why no more frames will come. */
  failure: string | undefined;
  /** The furthest round that was asked for. A live source then gives it as soon as it can, and not at its own pace. */
  wanted = -1;
  readonly #frames = new Map<number, Frame>();

  /** For a match that is about to be played, whose other frames come by `append`. */
  static startingWith(header: Header, renderer: Renderer, first: Frame): FrameBuffer {
    const buffer = new FrameBuffer(header, renderer, { status: "running", frames: 1, pause: null, result: null });
    buffer.add([first]);
    return buffer;
  }

  constructor(header: Header, renderer: Renderer, progress: Progress) {
    super();
    this.header = header;
    this.renderer = renderer;
    this.progress = progress;
    this.commentary = new Commentary(renderer, header.paceMs);
  }

  /** The newest round that there is a frame for, here or on its way; -1 before the first. */
  get head(): number {
    return this.progress.frames - 1;
  }

  get over(): boolean {
    return isOver(this.progress);
  }

  /** The frame at `head`, or while that is on its way, the last of those that have loaded. */
  get newest(): Frame | undefined {
    return this.at(this.head) ?? this.at(this.loaded - 1);
  }

  at(round: number): Frame | undefined {
    return this.#frames.get(round);
  }

  add(frames: readonly Frame[]): void {
    for (const frame of frames) this.#frames.set(frame.round, frame);
    for (let next = this.at(this.loaded); next; next = this.at(++this.loaded)) this.commentary.addFrame(next);
    this.update({});
  }

  /** Takes the rounds that have just been played, with the result if they ended the match. */
  append(frames: readonly Frame[], result: MatchResult | null = null): void {
    this.add(frames);
    this.update({ progress: result ? finishedWith(result) : { ...this.progress, frames: this.loaded } });
  }

  want(round: number): void {
    this.wanted = Math.max(this.wanted, round);
    this.changed();
  }

  update(changes: Partial<Pick<FrameBuffer, "header" | "progress" | "reconnecting" | "failure">>): void {
    Object.assign(this, changes);
    if (this.over && this.loaded > this.head) this.commentary.close();
    this.changed();
  }
}
