import type { LadderRow } from "../../../shared/event/views.ts";
import { ranksOf } from "../../../shared/ranks.ts";
import { rateMatch, skillOf } from "../../../shared/tournament/ladder.ts";
import { countedRanks, type MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { EntrantPlayer } from "../players.ts";

export function rate({ ratings }: Store, match: MatchRecord): void {
  const before = (match.players as EntrantPlayer[]).map(({ entrant }) => ratings.get(match.game, entrant));
  rateMatch(before, countedRanks(match)).forEach((rating, seat) => {
    const { entrant, played } = before[seat]!;
    ratings.save(match.game, { ...rating, entrant, played: played + 1 });
  });
}

/** After a ruling on an old match, every later rating changes too. */
export function rateAfresh(store: Store, game: string): void {
  store.ratings.clear(game);
  for (const match of store.matches.rated(game)) rate(store, match);
}

/** Best first. */
export function ladderOf({ ratings, entrants }: Store, game: string): LadderRow[] {
  const rows = ratings
    .list(game)
    .filter(({ entrant }) => !entrants.get(entrant).removed)
    .map(({ entrant, mu, sigma, played }) => {
      return { name: entrants.get(entrant).name, skill: skillOf({ mu, sigma }), mu, sigma, played };
    })
    .sort((a, b) => b.skill - a.skill);
  const ranks = ranksOf(rows, (a, b) => b.skill - a.skill);
  return rows.map((row, at) => ({ ...row, rank: ranks[at]! }));
}
