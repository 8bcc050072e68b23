import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { Refusal } from "../../shared/errors.ts";
import type { Game } from "../../shared/games/game.ts";
import { type RoundTurns, TurnReader } from "../../shared/replay/turns.ts";
import { jsonInSlices } from "../net/json-in-slices.ts";
import { inSlices } from "../net/slices.ts";
import type { Feed } from "./feed.ts";

const LONGEST_QUEUE = 100;

/** `seats` are those whose turns the caller may know, and `undefined` is all. */
type Wanted = { from: number; to: number; views: boolean; seats: number[] | undefined };

/** Views, actions and deeds of matches that have no public replay yet. Of any other, a page works them out itself. */
export class TurnReaders {
  readonly #readers = new LRUCache<string, TurnReader>({
    max: 12,
    ttl: 60_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });
  /** An answer may take playing a whole match again. */
  readonly #inTurn = pLimit(2);

  /** As JSON, and no further than the feed goes. */
  async read(feed: Feed, game: Game, wanted: Wanted, hasLeft: () => boolean): Promise<string> {
    const { from, views, seats } = wanted;
    const to = Math.min(wanted.to, feed.rounds());
    if (from >= to || seats?.length === 0) return "[]";
    if (this.#inTurn.pendingCount >= LONGEST_QUEUE) {
      throw new Refusal("too-many", "Too many turns are being worked out; try again soon.");
    }
    return this.#inTurn(async () => {
      const rounds = hasLeft() ? [] : await this.#readerOf(feed, game, seats).read(from, to);
      return jsonInSlices(views ? rounds : rounds.map(withoutViews));
    });
  }

  #readerOf({ match, spec, entries }: Feed, game: Game, seats: number[] | undefined): TurnReader {
    const key = `${match} ${seats}`;
    const reader =
      this.#readers.get(key) ?? new TurnReader({ game, spec, entries, run: inSlices, ...(seats && { seats }) });
    this.#readers.set(key, reader);
    return reader;
  }
}

const withoutViews = (round: RoundTurns): RoundTurns => ({
  ...round,
  seats: round.seats.map((turn) => turn && { action: turn.action, faults: turn.faults }),
});
