import { Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import type { JournalEntry } from "../../shared/match/journal.ts";
import { Simulation } from "../../shared/match/simulation.ts";
import type { Frame, Header, Progress } from "../../shared/protocol/frame.ts";
import { frameOf, headerOf } from "../../shared/replay/frames.ts";
import type { Steps } from "../../shared/steps.ts";
import { inSlices } from "../net/slices.ts";
import type { Feed } from "./feed.ts";

/** The starting board is shown once a match runs, or has run. */
export function progressOf(feed: Feed): Progress {
  const rounds = feed.rounds();
  const status = feed.status();
  const frames = rounds > 0 || status === "running" ? rounds + 1 : 0;
  return { status, frames, pause: feed.pause(), result: status === "finished" ? feed.result() : null };
}

/** How many entries are taken from the feed at a time. */
const READ_AHEAD = 20;

/** Turns a feed's journal into frames, in order, on a simulation of its own. */
export class FrameReader {
  readonly header: Header;
  /** The round of the frame that `read` gives next. */
  next = 0;
  readonly #feed: Feed;
  readonly #simulation: Simulation;
  #entries: JournalEntry[] = [];

  constructor(feed: Feed, game: Game) {
    this.#feed = feed;
    this.#simulation = new Simulation(game, feed.spec);
    this.header = headerOf(this.#simulation);
  }

  /** The caller must know from `progressOf` that the frame may be seen, and make one call at a time. */
  async read(): Promise<Frame> {
    let frame: Frame | undefined;
    await this.readUpTo(this.next + 1, (read) => (frame = read));
    return frame!;
  }

  /** Hands over each frame before this one. With no `take`, it passes over them without the cost of their scenes. */
  async readUpTo(end: number, take?: (frame: Frame) => void): Promise<void> {
    while (this.next < end) {
      if (this.next > 0 && this.#entries.length === 0) await this.#fetch(this.next - 1);
      await inSlices(this.#play(end, take));
    }
  }

  async #fetch(round: number): Promise<void> {
    this.#entries = await this.#feed.entries(round, Math.min(round + READ_AHEAD, this.#feed.rounds()));
    if (this.#entries.length === 0) throw new Refusal("not-found", "That match has been erased.");
  }

  *#play(end: number, take?: (frame: Frame) => void): Steps<void> {
    do {
      const entry = this.#entries.shift();
      const last = entry && { entry, ...this.#simulation.retrace(entry) };
      this.next++;
      take?.(frameOf(this.#simulation, last));
      yield;
    } while (this.next < end && this.#entries.length > 0);
  }
}
