import type { FailedTurn, Note } from "../../../shared/match/notes.ts";
import { sleep } from "../app/sleep.ts";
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
  readonly #fetchFailures: (from: number) => Promise<FailedTurn[]>;
  readonly #knownFailures = new Set<string>();
  /** The round from which failures are still to be asked for, and `undefined` while they are, or once all are here. */
  #failuresFrom: number | undefined = 0;

  /** `fetch` gives the notes of the rounds from `from` up to, and not including, `to`. */
  constructor(
    fetch: (from: number, to: number) => Promise<Note[]>,
    fetchFailures: (from: number) => Promise<FailedTurn[]>,
  ) {
    super();
    this.#fetchFailures = fetchFailures;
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
      await sleep(RETRY_MS);
    }
    this.#busy = false;
    this.changed();
  }

  override async wantFailures({ head, over }: { head: number; over: boolean }): Promise<void> {
    const from = this.#failuresFrom;
    if (from === undefined) return;
    this.#failuresFrom = undefined;
    const failures = await this.#fetchFailures(from).catch(() => undefined);
    for (const failure of failures ?? []) {
      const key = `${failure.round} ${failure.seat}`;
      if (!this.#knownFailures.has(key)) this.failedTurns.push(failure);
      this.#knownFailures.add(key);
    }
    this.changed();
    if (over && failures) return;
    await sleep(FRESH_MS);
    // An error that comes after its round is of a turn that is marked as late already.
    this.#failuresFrom = failures ? Math.max(from, head) : from;
    this.changed();
  }

  /** A late bot adds to the notes of a round that is over. */
  #expire(): void {
    this.#expiry = undefined;
    this.#fetched.clear();
    this.changed();
  }
}
