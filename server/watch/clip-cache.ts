import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Game } from "../../shared/games/game.ts";
import { CLIP_FRAMES, type Header } from "../../shared/protocol/frame.ts";
import { ClipCutter } from "../../shared/replay/clips.ts";
import type { Steps } from "../../shared/replay/steps.ts";
import { inSlices } from "../net/slices.ts";
import type { Feed } from "./feed.ts";
import { FrameReader, progressOf } from "./frame-reader.ts";

const pack = promisify(gzip);

/** The frames so far of one feed, as gzipped clips. Each is made once, when it is first asked for. */
export class ClipCache {
  readonly header: Header;
  readonly #feed: Feed;
  readonly #reader: FrameReader;
  readonly #cutter: ClipCutter;
  /** The last may not be full yet. */
  readonly #clips: Promise<Buffer>[] = [];
  #packedFrames = 0;
  #turn = Promise.resolve();

  constructor(feed: Feed, game: Game) {
    this.#feed = feed;
    this.#reader = new FrameReader(feed, game);
    this.header = this.#reader.header;
    this.#cutter = new ClipCutter(this.header.shape);
  }

  /** As much of a clip as may be known, or `undefined` if none of it may. */
  async clip(index: number): Promise<Buffer | undefined> {
    const known = progressOf(this.#feed).frames;
    if (index * CLIP_FRAMES >= known) return undefined;
    const wanted = Math.min(known, (index + 1) * CLIP_FRAMES);
    if (wanted > this.#packedFrames) {
      // One at a time, so that a crowd takes no more of the slices than one viewer does.
      this.#turn = this.#turn.then(() => inSlices(this.#readUpTo(wanted)));
      await this.#turn;
    }
    return this.#clips[index];
  }

  *#readUpTo(frames: number): Steps<void> {
    while (this.#reader.next < frames) {
      const frame = yield* this.#reader.read();
      if (this.#cutter.add(frame) || this.#reader.next === frames) {
        this.#clips[Math.floor(frame.round / CLIP_FRAMES)] = pack(this.#cutter.clip());
        this.#packedFrames = this.#reader.next;
      }
      yield;
    }
  }
}
