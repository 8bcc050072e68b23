import type { Time } from "../../match/referee/time.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Matches } from "./matches.ts";

/** `/screen` asks what to show every few seconds. After this long without, it is taken to be gone. */
const PRESENCE_MS = 20_000;

type Parts = { store: Store; time: Time; matches: Matches };

/** Holds back the ends of matches that only the projector sees, until it has shown them. */
export class Projector {
  readonly #parts: Parts;
  #seenAt = Number.NEGATIVE_INFINITY;

  constructor(parts: Parts) {
    this.#parts = parts;
    // A restart must not give away the final.
    if (this.due().length > 0) this.see();
  }

  see(): void {
    this.#seenAt = this.#parts.time.now();
  }

  get isPresent(): boolean {
    return this.#parts.time.now() - this.#seenAt < PRESENCE_MS;
  }

  /** What it must show before anything else, oldest first. */
  due(): MatchRecord[] {
    const { store, matches } = this.#parts;
    const running = matches.playable().filter(({ audience, status }) => audience === "screen" && status === "running");
    const unshown = store.matches.unshown().filter((match) => !matches.obstacleOf(match));
    return [...unshown, ...running].sort((a, b) => a.number - b.number);
  }

  revealIfGone(): void {
    const { store, matches } = this.#parts;
    if (!this.isPresent) for (const { id } of store.matches.unshown()) matches.reveal(id);
  }
}
