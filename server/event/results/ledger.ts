import pLimit from "p-limit";
import { NO_MAP, UNDISCLOSED_MAP } from "../../../shared/event/results.ts";
import type { Steps } from "../../../shared/steps.ts";
import { inSlices } from "../../net/slices.ts";
import { countedForfeits, countedRanks, type MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Disclosure } from "../access/disclosure.ts";
import type { Matches } from "../matches/matches.ts";
import type { PlayedBots } from "../matches/played-bots.ts";
import { type Entry, mapKey, type Seat, type Setting, seatOf } from "./entry.ts";

const NUMBERS_A_STEP = 500;
/** So that a class that opens its pages at once does not crowd out the other work that is done in slices. */
const MOST_READERS = 2;

type Parts = { store: Store; matches: Matches; playedBots: PlayedBots; disclosure: Disclosure };

/**
 * The public results of those who have asked for theirs, in brief and in memory. A match is read from the store once
 * for all its seats, and again after it has changed. So nothing is stored for it, and no ruling can leave it behind.
 */
export class Ledger {
  readonly #parts: Parts;
  /** By entrant, the numbers of its matches, oldest first. */
  readonly #numbers = new Map<number, number[]>();
  /** By number. `null` is a match that does not count as it stands. */
  readonly #entries = new Map<number, Entry | null>();
  /** Entries share the parts that are alike, which are most of their size. */
  readonly #alike = new Map<string, Seat | Setting>();
  readonly #inTurn = pLimit(MOST_READERS);

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.matches.on("change", ({ number }) => this.#entries.delete(number));
    parts.store.matches.on("erase", (number) => this.#entries.delete(number));
  }

  /** Has `reader` go through an entrant's entries, oldest first, a little at a time. */
  read<T>(entrant: number, game: string, reader: (entries: Entry[]) => Steps<T>): Promise<T> {
    return this.#inTurn(async () => inSlices(reader(await inSlices(this.#entriesOf(entrant, game)))));
  }

  *#entriesOf(entrant: number, game: string): Steps<Entry[]> {
    const entries: Entry[] = [];
    const numbers = yield* this.#numbersOf(entrant);
    for (let at = 0; at < numbers.length; at++) {
      const known = this.#entries.get(numbers[at]!);
      const entry = known === undefined ? this.#load(numbers[at]!) : known;
      if (entry?.setting.game === game) entries.push(entry);
      if (known === undefined || at % NUMBERS_A_STEP === 0) yield;
    }
    return entries;
  }

  *#numbersOf(entrant: number): Steps<number[]> {
    const numbers = this.#numbers.get(entrant) ?? [];
    this.#numbers.set(entrant, numbers);
    for (;;) {
      const newer = this.#parts.store.matches.numbersOf(entrant, numbers.at(-1) ?? 0, NUMBERS_A_STEP);
      numbers.push(...newer);
      if (newer.length < NUMBERS_A_STEP) return numbers;
      yield;
    }
  }

  #load(number: number): Entry | null {
    const { store, disclosure } = this.#parts;
    const match = store.matches.numbered(number);
    // Only an entrant's last few trials are kept, so they would come and go.
    const counts = match && disclosure.status(match, "public") === "finished" && match.players[0]!.kind !== "trial";
    const entry = counts ? this.#entryOf(match) : null;
    // A seal is lifted with no change to its match.
    if (!counts || entry!.setting.map !== UNDISCLOSED_MAP || !disclosure.isSealed(match, "public")) {
      this.#entries.set(number, entry);
    }
    return entry;
  }

  #entryOf(match: MatchRecord): Entry {
    const { playedBots, disclosure } = this.#parts;
    const [bots, ranks, forfeits] = [playedBots.of(match), countedRanks(match), countedForfeits(match)];
    const name = disclosure.map(match, "public");
    const map = name === undefined ? UNDISCLOSED_MAP : name === null ? NO_MAP : mapKey(name);
    return {
      number: match.number,
      setting: this.#shared({ game: match.game, isRated: match.purpose === "ladder", map }),
      seats: match.players.map((player, at) =>
        this.#shared(seatOf(player, bots[at]!, ranks[at]!, forfeits.includes(at))),
      ),
      ...(match.challenge?.hasChosenSeed && { chosenSeed: match.seed }),
    };
  }

  #shared<Part extends Seat | Setting>(part: Part): Part {
    const key = JSON.stringify(part);
    if (!this.#alike.has(key)) this.#alike.set(key, part);
    return this.#alike.get(key) as Part;
  }
}
