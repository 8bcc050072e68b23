import { InputError } from "../../../shared/errors.ts";
import type { Overturn } from "../../../shared/event/requests.ts";
import { quote } from "../../../shared/input.ts";
import { nameKey } from "../../../shared/names.ts";
import { ranksOf } from "../../../shared/ranks.ts";
import {
  countedRanks,
  type MatchChanges,
  type MatchRecord,
  playedRanks,
  withPresentVerdict,
} from "../../store/match-record.ts";

const AS_PLAYED = { ranks: undefined, ruledForfeits: undefined, ruling: undefined };

/** What an overturn changes in a finished match whose players have these names. */
export function overturning(match: MatchRecord, names: string[], overturn: Overturn): MatchChanges {
  const ranks = ranksOf(wantedRanks(overturn, names, countedRanks(match)), (a, b) => a - b);
  const { forfeits = [], removed = [] } = match;
  const earlier = withPresentVerdict(match);
  if (`${ranks}` === `${match.ranks}`) return { ruling: overturn.reason };
  // Where nobody came, all are level already, and a draw is a ruling that excuses them.
  if (`${ranks}` === `${playedRanks(match)}` && forfeits.length < ranks.length) {
    return match.ranks ? { ...AS_PLAYED, earlier } : {};
  }
  const last = Math.max(...ranks);
  const ruledForfeits = forfeits.filter((seat) => last > 1 && ranks[seat] === last);
  const lifted = removed.find((seat) => !ruledForfeits.includes(seat));
  if (lifted !== undefined) throw new InputError(`${names[lifted]} forfeited by being removed, so it must stay last.`);
  return { ranks, ruledForfeits, ruling: overturn.reason, earlier };
}

function wantedRanks({ winner, ranks }: Overturn, names: string[], before: number[]): number[] {
  if ((winner === undefined) === (ranks === undefined)) throw new InputError('Give either a "winner" or "ranks".');
  if (ranks) {
    if (ranks.length !== names.length) throw new InputError(`"ranks" needs one for each of the ${names.length} seats.`);
    return ranks;
  }
  const seat = typeof winner === "number" ? winner : names.map(nameKey).indexOf(nameKey(winner!));
  if (!(seat in names))
    throw new InputError(`${quote(winner)} is not in this match; its players are ${names.join(", ")}.`);
  return before.with(seat, 0);
}
