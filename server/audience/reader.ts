import type { Game } from "../../shared/games/game.ts";
import { Simulation } from "../../shared/match/simulation.ts";
import type { Frame, Header, Progress } from "../../shared/protocol/frame.ts";
import { frameOf, headerOf, type LastRound, playEntry } from "../../shared/replay/frames.ts";
import type { Feed } from "./feed.ts";

/** Even the starting board is kept back until the first round may be known, or a delay would not hide it. */
export function progressOf(feed: Feed): Progress {
  const rounds = feed.rounds();
  const result = feed.result();
  const status = feed.status() === "finished" && !result ? "running" : feed.status();
  return { status, frames: rounds > 0 || result ? rounds + 1 : 0, pause: feed.pause(), result };
}

/** Turns a feed's journal into frames, in order, on a simulation of its own. */
export class FrameReader {
  readonly header: Header;
  /** The round of the frame that `read` gives next. */
  next = 0;
  readonly #feed: Feed;
  readonly #simulation: Simulation;

  constructor(feed: Feed, game: Game) {
    this.#feed = feed;
    this.#simulation = new Simulation(game, feed.spec);
    this.header = headerOf(this.#simulation);
  }

  /** How many frames may be read now. */
  get waiting(): number {
    return progressOf(this.#feed).frames - this.next;
  }

  read(): Frame {
    return frameOf(this.#simulation, this.skip());
  }

  /** Passes over a frame without the cost of its scene. */
  skip(): LastRound | undefined {
    if (this.waiting <= 0) throw new RangeError(`Frame ${this.next} may not be known yet.`);
    const round = this.next++;
    return round === 0 ? undefined : playEntry(this.#simulation, this.#feed.entries(round - 1, round)[0]!);
  }
}
