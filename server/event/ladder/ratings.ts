import type { LadderRow } from "../../../shared/event/views.ts";
import { ranksOf } from "../../../shared/ranks.ts";
import { rateMatch, renewed, skillOf } from "../../../shared/rating/ladder.ts";
import { countedRanks, type MatchRecord } from "../../store/match-record.ts";
import { firstPlace, type LadderPlace, type Point } from "../../store/ratings.ts";
import type { Store } from "../../store/store.ts";
import { botKey } from "../lobby/lobby.ts";
import type { PlayedBots } from "../matches/played-bots.ts";
import type { EntrantPlayer } from "../players.ts";
import type { Tempos } from "./tempos.ts";

/** Matches from one checkpoint to the next, which is also how many are rated again at a time. */
export const CHECKPOINT_MATCHES = 200;

/**
 * After a ruling on an old match, every later rating changes too. So they are worked out again from the last checkpoint
 * before it, one checkpoint at a time, and the old ratings stand until the last. All of that progress is stored.
 */
export class Ratings {
  readonly #store: Store;
  readonly #playedBots: PlayedBots;

  constructor(store: Store, playedBots: PlayedBots) {
    this.#store = store;
    this.#playedBots = playedBots;
  }

  /** For a ladder match that has just finished. */
  rate(match: MatchRecord): void {
    const { ratings, matches } = this.#store;
    const { game } = match;
    const places = this.#placesAfter(match, (entrant) => ratings.get(game, entrant));
    for (const place of places) ratings.save(game, place);
    ratings.savePoints(pointsOf(match, places));
    const ended = matches.endOf(match);
    if (this.isMending(game) || ended - ratings.lastCheckpointAt(game) < CHECKPOINT_MATCHES) return;
    ratings.addCheckpoint(game, { ended, places: ratings.list(game) });
  }

  /** For a ladder match that counts differently than it did. */
  outdate(match: MatchRecord): void {
    this.#store.ratings.outdate(match.game, this.#store.matches.endOf(match));
  }

  /** Whether that game's ratings, or any, do not yet follow a ruling. */
  isMending(game?: string): boolean {
    return this.#store.ratings.stale().some((stale) => stale === (game ?? stale));
  }

  /** Goes on to the next checkpoint. True if that was the end, so that a game has new ratings. */
  mend(): boolean {
    const { ratings, matches } = this.#store;
    const [game] = ratings.stale();
    if (game === undefined) return false;
    const checkpoint = ratings.lastCheckpoint(game);
    const places = new Map(checkpoint.places.map((place) => [place.entrant, place]));
    const placeOf = (entrant: number) => places.get(entrant) ?? firstPlace(entrant);
    const next = matches.rated(game, checkpoint.ended, CHECKPOINT_MATCHES);
    const points = next.flatMap((match) => {
      const after = this.#placesAfter(match, placeOf);
      for (const place of after) places.set(place.entrant, place);
      return pointsOf(match, after);
    });
    ratings.savePoints(points);
    if (next.length === CHECKPOINT_MATCHES) {
      ratings.addCheckpoint(game, { ended: matches.endOf(next.at(-1)!), places: [...places.values()] });
      return false;
    }
    ratings.renew(game, [...places.values()]);
    return true;
  }

  #placesAfter(match: MatchRecord, placeOf: (entrant: number) => LadderPlace): LadderPlace[] {
    const before = (match.players as EntrantPlayer[]).map(({ entrant }) => placeOf(entrant));
    const codes = match.codes ?? this.#playedBots.codesOf(match);
    // A match that an older format stored has no codes, and is rated as it was then.
    const taken = before.map((place, seat) => (match.codes && place.code !== codes[seat] ? renewed(place) : place));
    return rateMatch(taken, countedRanks(match)).map((rating, seat) => {
      const { entrant, played } = before[seat]!;
      return { ...rating, entrant, played: played + 1, code: codes[seat]! };
    });
  }
}

const pointsOf = ({ number: match, createdAt: at }: MatchRecord, places: LadderPlace[]): Point[] =>
  places.map((place) => ({ match, entrant: place.entrant, at, skill: skillOf(place) }));

/** Best first. */
export function ladderOf({ store, tempos }: { store: Store; tempos: Tempos }, game: string): LadderRow[] {
  const { ratings, entrants } = store;
  const rows = ratings
    .list(game)
    .filter(({ entrant }) => !entrants.get(entrant).removed)
    .map(({ entrant, mu, sigma, proven, played }) => {
      const settled = tempos.hasSettled(botKey(entrant, game), "ladder") && { settled: true as const };
      return { name: entrants.get(entrant).name, skill: skillOf({ mu, sigma, proven }), mu, sigma, played, ...settled };
    })
    .sort((a, b) => b.skill - a.skill);
  const ranks = ranksOf(rows, (a, b) => b.skill - a.skill);
  return rows.map((row, at) => ({ ...row, rank: ranks[at]! }));
}
