import type { Game } from "../../shared/games/game.ts";
import { isOver, type Progress } from "../../shared/protocol/frame.ts";
import { HEARTBEAT_MS, type LiveState } from "../../shared/protocol/frame-live.ts";
import { fastestPaceMs, isWatchable } from "../../shared/replay/frames.ts";
import { inASlice } from "../net/slices.ts";
import type { Feed } from "./feed.ts";
import { FrameReader, progressOf } from "./frame-reader.ts";

/** How many of the latest rounds tell how fast a match is really going. */
const SAMPLE_ROUNDS = 20;

export type Shown = Omit<LiveState, "batchMs">;

/** What a feed's spectators are shown from moment to moment: every frame in turn, never faster than can be watched. */
export class Broadcast {
  readonly #reader: FrameReader;
  state: Shown = { frame: null, queued: false, pause: null, beat: 0 };
  readonly #feed: Feed;
  readonly #game: Game;
  #dueAt = 0;
  #stopped = false;
  #wake: (() => void) | undefined;

  /** Opens at the newest frame, but at the first for a match that has rushed ahead. */
  static async open(feed: Feed, game: Game): Promise<Broadcast> {
    const broadcast = await inASlice(() => new Broadcast(feed, game));
    await broadcast.#open();
    return broadcast;
  }

  private constructor(feed: Feed, game: Game) {
    this.#feed = feed;
    this.#game = game;
    this.#reader = new FrameReader(feed, game);
  }

  /** Has `show` send each new state, one at a time. Resolves to how the match ended, or `undefined` if stopped. */
  async run(show: (state: Shown) => void): Promise<Progress | undefined> {
    const unwatch = this.#feed.watch(() => this.#wake?.());
    try {
      let shownAt = performance.now();
      while (!this.#stopped) {
        const progress = progressOf(this.#feed);
        const waiting = progress.frames > this.#reader.next;
        if (!waiting && isOver(progress)) return progress;
        const dueAt = waiting ? this.#dueAt : this.#hasNews(progress) ? 0 : shownAt + HEARTBEAT_MS;
        if (performance.now() < dueAt) await this.#sleepUntil(dueAt, !waiting);
        else {
          shownAt = performance.now();
          await this.#advance();
          await inASlice(() => show(this.state));
        }
      }
      return undefined;
    } finally {
      unwatch();
    }
  }

  stop(): void {
    this.#stopped = true;
    this.#wake?.();
  }

  async #open(): Promise<void> {
    if (!(await this.#isRushing())) await this.#reader.readUpTo(progressOf(this.#feed).frames - 1);
    await this.#advance();
  }

  async #advance(): Promise<void> {
    const progress = progressOf(this.#feed);
    const { frame, beat } = this.state;
    const standing = { queued: progress.status === "queued", pause: progress.pause };
    if (progress.frames <= this.#reader.next) this.state = { ...standing, frame, beat: (beat + 1) % 100 };
    else {
      this.state = { ...standing, frame: await this.#reader.read(), beat };
      // A match at a watchable tick sets the pace itself, until its end frees all the delayed rounds at once.
      const keepsUp = isWatchable(this.#game, this.#feed.spec) && !isOver(progress);
      const gapMs = keepsUp ? fastestPaceMs(this.#game) / 2 : this.#reader.header.paceMs;
      this.#dueAt = Math.max(this.#dueAt + gapMs, performance.now() + gapMs / 2);
    }
  }

  #hasNews({ status, pause }: Progress): boolean {
    return pause !== this.state.pause || (status === "queued") !== this.state.queued;
  }

  /** A match with no tick is still watchable if its bots are slow. */
  async #isRushing(): Promise<boolean> {
    if (isWatchable(this.#game, this.#feed.spec)) return false;
    const rounds = this.#feed.rounds();
    const latest = await this.#feed.entries(Math.max(0, rounds - SAMPLE_ROUNDS), rounds);
    const slow = latest.filter(({ receipts }) => receipts.some(({ tookMs }) => tookMs >= fastestPaceMs(this.#game)));
    return 2 * slow.length < latest.length;
  }

  #sleepUntil(dueAt: number, lightly: boolean): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, Math.ceil(dueAt - performance.now())).unref();
      this.#wake = () => {
        if (!lightly && !this.#stopped) return;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
