import type { Note } from "../../../shared/match/notes.ts";
import { Observable } from "../app/observable.ts";

const WINDOW_ROUNDS = 100;
const RETRY_MS = 2000;

/** The debug output and logs that this viewer may read, fetched a window at a time as they are looked at. */
export class Notes extends Observable {
  readonly #fetch: (from: number, to: number) => Promise<Note[]>;
  readonly #byRound = new Map<number, Note[]>();
  #busy = false;

  /** `fetch` gives the notes of the rounds from `from` up to, and not including, `to`. */
  constructor(fetch: (from: number, to: number) => Promise<Note[]>) {
    super();
    this.#fetch = fetch;
  }

  at(round: number): Note[] {
    return this.#byRound.get(round) ?? [];
  }

  /** Fetches what is missing at and just after `round`. Notes are complete for the rounds before `settled`. */
  async want(round: number, settled: number): Promise<void> {
    let from = round;
    while (this.#byRound.has(from) && from < round + WINDOW_ROUNDS / 2) from++;
    const to = Math.min(from + WINDOW_ROUNDS, settled);
    if (this.#busy || from >= to || this.#byRound.has(from)) return;
    this.#busy = true;
    try {
      const notes = await this.#fetch(from, to);
      for (let at = from; at < to; at++) this.#byRound.set(at, []);
      for (const note of notes) if (note.round < to) this.#byRound.get(note.round)?.push(note);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#busy = false;
    this.changed();
  }
}
