import type { Note } from "../../../shared/match/notes.ts";
import { Notes } from "../player/notes.ts";

const WINDOW_ROUNDS = 100;
const RETRY_MS = 2000;
const FRESH_MS = 2000;

/** Notes on a server, fetched a window at a time as they are looked at. */
export class FetchedNotes extends Notes {
  readonly #fetch: (from: number, to: number) => Promise<Note[]>;
  readonly #fetched = new Set<number>();
  #expiry: ReturnType<typeof setTimeout> | undefined;
  #busy = false;

  /** `fetch` gives the notes of the rounds from `from` up to, and not including, `to`. */
  constructor(fetch: (from: number, to: number) => Promise<Note[]>) {
    super();
    this.#fetch = fetch;
  }

  /** Fetches what is missing at and just after `round`. Rounds from `head` on have no notes until the match is over. */
  override async want(round: number, { head, over }: { head: number; over: boolean }): Promise<void> {
    let from = round;
    while (this.#fetched.has(from) && from < round + WINDOW_ROUNDS / 2) from++;
    const to = Math.min(from + WINDOW_ROUNDS, head + (over ? 1 : 0));
    if (this.#busy || from >= to || this.#fetched.has(from)) return;
    this.#busy = true;
    try {
      const notes = await this.#fetch(from, to);
      for (let at = from; at < to; at++) {
        this.#fetched.add(at);
        this.byRound.set(at, []);
      }
      for (const note of notes) if (note.round < to) this.byRound.get(note.round)?.push(note);
      if (!over) this.#expiry ??= setTimeout(() => this.#expire(), FRESH_MS);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#busy = false;
    this.changed();
  }

  /** A late bot adds to the notes of a round that is over. */
  #expire(): void {
    this.#expiry = undefined;
    this.#fetched.clear();
    this.changed();
  }
}
