import { inSlices } from "../../net/slices.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Matches } from "./matches.ts";

/** Folds the journal of each match that is over into a replay file, a little at a time. */
export class Replays {
  readonly #store: Store;
  readonly #folding = new Map<string, Promise<void>>();

  constructor({ store, matches }: { store: Store; matches: Matches }) {
    this.#store = store;
    for (const match of store.matches.unfolded()) this.#fold(match);
    matches.on("change", (match) => {
      if (match.result && !this.#folding.has(match.id) && store.journals.length(match.number) > 0) this.#fold(match);
    });
  }

  /** Resolves to `undefined` if no round was played. */
  async of({ id, number }: MatchRecord): Promise<Uint8Array | undefined> {
    await this.#folding.get(id);
    return this.#store.journals.replay(number);
  }

  #fold({ id, number, result }: MatchRecord): void {
    const { db, journals, matches } = this.#store;
    const folded = inSlices(journals.encode(number, matches.specOf({ number }), result!))
      // An old trial may have been erased meanwhile.
      .then((replay) => db.insist(() => matches.get(id) && journals.fold(number, replay)))
      .catch(console.error)
      .finally(() => this.#folding.delete(id));
    this.#folding.set(id, folded);
  }
}
