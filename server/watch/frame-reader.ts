import type { Game } from "../../shared/games/game.ts";
import type { JournalEntry } from "../../shared/match/journal.ts";
import { Simulation } from "../../shared/match/simulation.ts";
import type { Frame, Header, Progress } from "../../shared/protocol/frame.ts";
import { frameOf, headerOf, type LastRound } from "../../shared/replay/frames.ts";
import type { Steps } from "../../shared/replay/steps.ts";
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

  /** The caller must know from `progressOf` that the frame may be seen. */
  *read(): Steps<Frame> {
    return frameOf(this.#simulation, yield* this.skip());
  }

  /** Passes over a frame without the cost of its scene. */
  *skip(): Steps<LastRound | undefined> {
    const round = this.next++ - 1;
    if (round < 0) return undefined;
    if (this.#entries.length === 0) {
      if (this.#feed.prepare) yield* this.#feed.prepare();
      this.#entries = this.#feed.entries(round, Math.min(round + READ_AHEAD, this.#feed.rounds()));
    }
    const entry = this.#entries.shift()!;
    return { entry, ...this.#simulation.retrace(entry) };
  }
}
