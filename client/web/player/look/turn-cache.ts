import { messageOf } from "../../../../shared/errors.ts";
import { type RoundTurns, TURNS_A_REQUEST } from "../../../../shared/replay/turns.ts";
import { Observable } from "../../app/observable.ts";
import { sleep } from "../../app/sleep.ts";
import type { ReadTurns } from "../match-source.ts";

const KEPT_ROUNDS = 120;
/** In play, a server is asked no more often than this. */
const REST_MS = 200;
const RETRY_MS = 2000;

/** The rounds from `from` up to, and not including, `to`. */
export type WantedTurns = { from: number; to: number; views: boolean };

/** The insides of the rounds that are looked at, read as they are wanted. */
export class TurnCache extends Observable {
  /** Why the last reading failed. */
  failure: string | undefined;
  readonly #read: ReadTurns;
  /** Oldest reading first. */
  readonly #byRound = new Map<number, RoundTurns>();
  #isBusy = false;

  constructor(read: ReadTurns) {
    super();
    this.#read = read;
  }

  at(round: number): RoundTurns | undefined {
    return this.#byRound.get(round);
  }

  /** Reads the first of these that is missing. The caller asks again after each change. */
  async want(wanted: WantedTurns[], { head, playing }: { head: number; playing: boolean }): Promise<void> {
    const missing = this.#isBusy ? undefined : wanted.map((range) => this.#missingOf(range, head)).find(Boolean);
    if (!missing) return;
    const { from, views } = missing;
    const to = Math.min(playing ? head : missing.to, from + TURNS_A_REQUEST);
    this.#isBusy = true;
    try {
      const rounds = await this.#read(from, to, views);
      if (rounds.length < to - from) throw new Error("The server does not have that round yet.");
      for (const round of rounds) this.#keep(round);
      this.failure = undefined;
    } catch (error) {
      this.failure = messageOf(error);
    }
    if (this.failure || playing) {
      this.changed();
      await sleep(this.failure ? RETRY_MS : REST_MS);
    }
    this.#isBusy = false;
    this.changed();
  }

  #missingOf({ from, to, views }: WantedTurns, head: number): WantedTurns | undefined {
    const end = Math.min(to, head);
    for (let round = Math.max(0, from); round < end; round++) {
      const known = this.at(round);
      if (!known || (views && known.seats.some((turn) => turn && !("view" in turn)))) {
        return { from: round, to: end, views };
      }
    }
    return undefined;
  }

  #keep(turns: RoundTurns): void {
    this.#byRound.delete(turns.round);
    this.#byRound.set(turns.round, turns);
    if (this.#byRound.size > KEPT_ROUNDS) this.#byRound.delete(this.#byRound.keys().next().value!);
  }
}
