import type { Stream } from "./streams.ts";

export const ID_BLOCK = 4096;

/** Gives out robots' ids, from 1. With a stream, each block of them is shuffled, so that no id tells a robot's age. */
export class Ids {
  readonly #stream: Stream | null;
  #given: number;
  #block: Int32Array | undefined;

  constructor(stream: Stream | null, given = 0) {
    this.#stream = stream;
    this.#given = given;
  }

  clone(): Ids {
    const copy = new Ids(this.#stream?.clone() ?? null, this.#given);
    copy.#block = this.#block;
    return copy;
  }

  next(): number {
    const place = this.#given++ % ID_BLOCK;
    if (!this.#stream) return this.#given;
    if (place === 0) this.#block = shuffledBlock(this.#stream, this.#given);
    return this.#block![place]!;
  }
}

function shuffledBlock(stream: Stream, first: number): Int32Array {
  const block = new Int32Array(ID_BLOCK);
  for (let i = 0; i < ID_BLOCK; i++) block[i] = first + i;
  for (let i = ID_BLOCK - 1; i > 0; i--) {
    const j = stream.below(i + 1);
    const id = block[j]!;
    block[j] = block[i]!;
    block[i] = id;
  }
  return block;
}
