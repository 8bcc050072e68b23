import type { MatchResult } from "../match/result.ts";
import { CHUNK_FRAMES, type Frame, type Header } from "../protocol/frame.ts";
import { diff } from "../protocol/frame-delta.ts";
import type { Shape } from "../protocol/shape.ts";

/** Cuts a match's frames, given in order from the first, into the JSON of chunks. */
export class ChunkCutter {
  readonly #shape: Shape;
  #parts: string[] = [];
  #last: Frame | undefined;

  constructor(shape: Shape) {
    this.#shape = shape;
  }

  /** Returns whether this frame fills its chunk. */
  add(frame: Frame): boolean {
    if (frame.round % CHUNK_FRAMES === 0) this.#parts = [JSON.stringify(frame)];
    else this.#parts.push(JSON.stringify(diff(this.#shape, this.#last, frame)));
    this.#last = frame;
    return this.#parts.length === CHUNK_FRAMES;
  }

  /** The chunk that the last frame went into. */
  chunk(): string {
    return `[${this.#parts.join(",")}]`;
  }
}

/** The first line of what an exported page holds. Each further line is a chunk. */
export type Exported = { header: Header; result: MatchResult; file: string };
