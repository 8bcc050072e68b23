import { hashOf } from "../hash.ts";
import type { Departures, Position } from "./state.ts";

/** `left` is how many had left when it was made. */
export type Pairing<Pairs> = { pairs: Pairs; left: number; token: string };

/** Who is still there to be paired. */
export class Field {
  /** Equal for the same departures. */
  readonly signature: string;
  /** Those whose leaving has cost them their ranks. */
  readonly removed: Position[];
  readonly #positions: Position[];
  readonly #gone: Position[];
  readonly #kept: readonly string[];
  readonly #heedsAbsence: boolean;

  constructor(
    { entrants, positions }: { entrants: string[]; positions: Position[] },
    { gone, kept }: Departures,
    heedsAbsence: boolean,
  ) {
    this.#positions = positions;
    this.#gone = gone.map(({ entrant }) => entrants.indexOf(entrant));
    this.#kept = kept;
    this.#heedsAbsence = heedsAbsence;
    this.removed = this.#gone.filter((_, at) => !gone[at]!.keepsRank);
    // Until somebody leaves, there is only one way to pair a stage.
    this.signature = gone.length > 0 ? `${this.#gone} ${kept}` : "";
  }

  get size(): number {
    return this.#positions.length - (this.#heedsAbsence ? new Set(this.#gone).size : 0);
  }

  /** Pairs a stage from those who are left, unless it began with more of them. Nobody comes back after `leftBefore`. */
  pair<Pairs>(stage: number, leftBefore: number, pair: (field: Position[]) => Pairs): Pairing<Pairs> {
    const attempt = (left: number) => {
      const gone = new Set(this.#heedsAbsence ? this.#gone.slice(0, left) : []);
      const pairs = pair(this.#positions.filter((position) => !gone.has(position)));
      return { pairs, left, token: `${stage}:${left}:${hashOf(JSON.stringify(pairs)).slice(0, 16)}` };
    };
    const begun = this.#kept.filter((token) => token.startsWith(`${stage}:`));
    for (const left of new Set(begun.map((token) => Number(token.split(":")[1])))) {
      if (left < leftBefore || left === this.#gone.length) continue;
      const pairing = attempt(left);
      if (begun.includes(pairing.token)) return pairing;
    }
    return attempt(this.#gone.length);
  }
}
