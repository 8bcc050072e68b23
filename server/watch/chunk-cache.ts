import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Game } from "../../shared/games/game.ts";
import { CHUNK_FRAMES, type Header } from "../../shared/protocol/frame.ts";
import { ChunkCutter } from "../../shared/replay/chunks.ts";
import type { Feed } from "./feed.ts";
import { FrameReader, progressOf } from "./frame-reader.ts";

const pack = promisify(gzip);

/** The frames so far of one feed, as gzipped chunks. Each is made once, when it is first asked for. */
export class ChunkCache {
  readonly header: Header;
  readonly #feed: Feed;
  readonly #reader: FrameReader;
  readonly #cutter: ChunkCutter;
  /** The last may not be full yet. */
  readonly #chunks: Promise<Buffer>[] = [];
  #packedFrames = 0;
  #turn = Promise.resolve();

  constructor(feed: Feed, game: Game) {
    this.#feed = feed;
    this.#reader = new FrameReader(feed, game);
    this.header = this.#reader.header;
    this.#cutter = new ChunkCutter(this.header.shape);
  }

  /** As much of a chunk as may be known, or `undefined` if none of it may. */
  async chunk(index: number): Promise<Buffer | undefined> {
    const known = progressOf(this.#feed).frames;
    if (index * CHUNK_FRAMES >= known) return undefined;
    const wanted = Math.min(known, (index + 1) * CHUNK_FRAMES);
    if (wanted > this.#packedFrames) {
      // One at a time, so that a crowd takes no more of the slices than one viewer does.
      this.#turn = this.#turn.then(() => this.#readUpTo(wanted));
      await this.#turn;
    }
    return this.#chunks[index];
  }

  #readUpTo(frames: number): Promise<void> {
    return this.#reader.readUpTo(frames, (frame) => {
      if (!this.#cutter.add(frame) && frame.round + 1 < frames) return;
      this.#chunks[Math.floor(frame.round / CHUNK_FRAMES)] = pack(this.#cutter.chunk());
      this.#packedFrames = frame.round + 1;
    });
  }
}
