import { setImmediate as breathe } from "node:timers/promises";
import pLimit from "p-limit";
import { Refusal } from "../../../shared/errors.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import { inSlices } from "../../net/slices.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Matches } from "../matches/matches.ts";
import { UnpackedJournals } from "./unpacked-journals.ts";

/** Each holds its whole journal. With two, a long match does not hold up the short ones. */
const MOST_FOLDING = 2;
const PIECE_BYTES = 64 * 1024;

/** Folds the journal of each match that is over into a replay file, a little at a time, and reads either. */
export class Replays {
  readonly #store: Store;
  readonly #folding = new Map<string, Promise<void>>();
  readonly #inTurn = pLimit(MOST_FOLDING);
  readonly #unpacked = new UnpackedJournals();

  constructor({ store, matches }: { store: Store; matches: Matches }) {
    this.#store = store;
    for (const match of store.matches.unfolded()) this.#fold(match);
    matches.on("change", (match) => {
      if (match.result && !this.#folding.has(match.id) && store.journals.length(match.number) > 0) this.#fold(match);
    });
  }

  /** In pieces, so that a slow download holds little. Resolves to `undefined` if no round was played. */
  async of(match: MatchRecord): Promise<{ size: number; pieces: AsyncIterable<Uint8Array> } | undefined> {
    await this.#folding.get(match.id);
    const size = this.#store.journals.replaySize(match.number);
    return size === undefined ? undefined : { size, pieces: this.#piecesOf(match, size) };
  }

  /** Of any match, folded or not. */
  async entries({ id, number }: Pick<MatchRecord, "id" | "number">, from: number, to: number): Promise<JournalEntry[]> {
    const { journals } = this.#store;
    const rows = journals.entries(number, from, to);
    return rows.length > 0 || from >= to ? rows : this.#unpacked.entries(id, () => journals.replay(number), from, to);
  }

  async *#piecesOf({ id, number }: MatchRecord, size: number): AsyncIterable<Uint8Array> {
    for (let from = 0; from < size; from += PIECE_BYTES) {
      await breathe();
      if (!this.#store.matches.get(id)) throw new Refusal("not-found", "That match has been erased.");
      yield this.#store.journals.replay(number, from, PIECE_BYTES)!;
    }
  }

  #fold({ id, number, result }: MatchRecord): void {
    const { db, journals, matches } = this.#store;
    // An old trial may be erased meanwhile.
    const encode = () => matches.get(id) && inSlices(journals.encode(number, matches.specOf({ number }), result!));
    const folded = this.#inTurn(encode)
      .then((replay) => replay && db.insist(() => matches.get(id) && journals.fold(number, replay)))
      .catch(console.error)
      .finally(() => this.#folding.delete(id));
    this.#folding.set(id, folded);
  }
}
