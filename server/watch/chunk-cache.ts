import { promisify } from "node:util";
import { gzip } from "node:zlib";
import pLimit from "p-limit";
import type { Game } from "../../shared/games/game.ts";
import { CHUNK_FRAMES, type Header, isOver } from "../../shared/protocol/frame.ts";
import { ChunkCutter } from "../../shared/replay/chunks.ts";
import { inASlice } from "../net/slices.ts";
import type { Feed } from "./feed.ts";
import { FrameReader, progressOf } from "./frame-reader.ts";

const pack = promisify(gzip);

/** A few finished matches are played through at once, and short ones do not wait for long ones. */
const QUEUES = { short: pLimit(3), long: pLimit(3) };
const SHORT_FRAMES = 1000;

/** Estimates: a header with its feed, and a reader with its simulation for each character of its last chunk. */
const HEADER_BYTES = 16 * 1024;
const READER_BYTES = 256 * 1024;
const READER_BYTES_A_CHARACTER = 4;

type Work = { reader: FrameReader; cutter: ChunkCutter; bytes: number };

/** The frames so far of one feed, as gzipped chunks. Each is made once. */
export class ChunkCache {
  readonly header: Header;
  readonly #feed: Feed;
  readonly #game: Game;
  readonly #onGrowth: () => void;
  /** The last may not be full yet. */
  readonly #chunks: Buffer[] = [];
  #keptBytes: number;
  #packedFrames = 0;
  /** From the first chunk until the last. */
  #work: Work | undefined;
  #turn = Promise.resolve();
  #begun: Promise<void> | undefined;

  constructor(feed: Feed, game: Game, onGrowth: () => void) {
    this.#feed = feed;
    this.#game = game;
    this.#onGrowth = onGrowth;
    this.header = new FrameReader(feed, game).header;
    this.#keptBytes = HEADER_BYTES + JSON.stringify(feed.spec).length;
  }

  get bytes(): number {
    return this.#keptBytes + (this.#work?.bytes ?? 0);
  }

  /** As much of a chunk as may be known, or `undefined` if none of it may. The staff wait for no other match. */
  async chunk(index: number, isStaff: boolean): Promise<Buffer | undefined> {
    const progress = progressOf(this.#feed);
    if (index * CHUNK_FRAMES >= progress.frames) return undefined;
    const wanted = Math.min(progress.frames, (index + 1) * CHUNK_FRAMES);
    if (this.#packedFrames === 0 && isOver(progress) && !isStaff) {
      const inTurn = progress.frames <= SHORT_FRAMES ? QUEUES.short : QUEUES.long;
      this.#begun ??= new Promise((begin) => inTurn(() => this.#playThrough(progress.frames, begin)));
      await this.#begun;
    }
    if (wanted > this.#packedFrames) await this.#pack(wanted);
    return this.#chunks[index];
  }

  /** Its viewer will want every chunk. If many matches were each played a little, none might be kept until its end. */
  async #playThrough(frames: number, begin: () => void): Promise<void> {
    begin();
    try {
      while (this.#packedFrames < frames) await this.#pack(Math.min(frames, this.#endOfChunk()));
    } catch {
      // Whoever asks for a chunk from here on is given the error.
    }
  }

  #endOfChunk(): number {
    return CHUNK_FRAMES * (Math.floor(this.#packedFrames / CHUNK_FRAMES) + 1);
  }

  /** One at a time, so that a crowd takes no more of the slices than one viewer does. */
  #pack(frames: number): Promise<void> {
    this.#turn = this.#turn.then(async () => {
      while (this.#packedFrames < frames) await this.#packChunk(Math.min(frames, this.#endOfChunk()));
    });
    return this.#turn;
  }

  async #packChunk(end: number): Promise<void> {
    this.#work ??= {
      reader: await inASlice(() => new FrameReader(this.#feed, this.#game)),
      cutter: new ChunkCutter(this.header.shape),
      bytes: READER_BYTES,
    };
    const { reader, cutter } = this.#work;
    await reader.readUpTo(end, (frame) => cutter.add(frame));
    const text = cutter.chunk();
    // A copy, or zlib's larger buffer would be kept along with it.
    const chunk = Buffer.from(await pack(text));
    const index = Math.floor(this.#packedFrames / CHUNK_FRAMES);
    this.#keptBytes += chunk.length - (this.#chunks[index]?.length ?? 0);
    this.#chunks[index] = chunk;
    this.#packedFrames = end;
    this.#work.bytes = READER_BYTES + READER_BYTES_A_CHARACTER * text.length;
    const { status, frames } = progressOf(this.#feed);
    if (status === "finished" && end === frames) this.#work = undefined;
    this.#onGrowth();
  }
}
