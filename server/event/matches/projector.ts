import type { MatchRecord } from "../../store/matches.ts";
import type { Store } from "../../store/store.ts";
import type { Records } from "./matches.ts";

/** `/screen` asks what to show every few seconds. After this long without, it is taken to be gone. */
const PRESENCE_MS = 20_000;

/** Holds back the ends of matches that only the projector sees, until it has shown them. */
export class Projector {
  readonly #records: Records;
  readonly #unshown = new Map<string, MatchRecord>();
  #seenAt = Number.NEGATIVE_INFINITY;

  constructor(store: Store, records: Records) {
    this.#records = records;
    for (const match of store.matches.unshown()) this.#unshown.set(match.id, match);
    // A restart must not give away the final.
    if (this.due().length > 0) this.see();
    records.on("change", (match) =>
      match.unshown ? this.#unshown.set(match.id, match) : this.#unshown.delete(match.id),
    );
  }

  see(): void {
    this.#seenAt = performance.now();
  }

  get isPresent(): boolean {
    return performance.now() - this.#seenAt < PRESENCE_MS;
  }

  /** What it must show before anything else, oldest first. */
  due(): MatchRecord[] {
    const running = this.#records
      .open()
      .filter(({ audience, status }) => audience === "screen" && status === "running");
    return [...this.#unshown.values(), ...running].sort((a, b) => a.number - b.number);
  }

  reveal(match: MatchRecord): void {
    if (match.unshown) this.#records.update(match, { unshown: false });
  }

  revealIfGone(): void {
    if (!this.isPresent) for (const match of this.#unshown.values()) this.reveal(match);
  }
}
