import type { MatchView, TournamentView } from "../../../../shared/event/views.ts";
import { isPlayedOut } from "../../../../shared/match/result.ts";
import { isKnockout } from "../../../../shared/tournament/formats/traits.ts";
import { isolated } from "../../ui/format.ts";
import { isOverturned } from "../../ui/match-words.ts";

export const MOST_SHORTLISTED = 8;
/** The server plays a match again from its start to give any of its frames. */
const MOST_ROUNDS = 5000;
/** An upset spans at least this share of a ranking, and this many places. */
const UPSET = { share: 0.3, places: 3 };

/** A match whose result promises a good moment. `upset` says why it was one. */
export type Prospect = { match: MatchView; isFinal: boolean; upset: string | undefined; promise: number };

type Ranked = readonly { name: string; rank: number }[];

/** The few matches whose frames are worth reading, best first. `matches` are the tournament's, newest first. */
export function shortlistOf(matches: MatchView[], tournament: TournamentView, ladder: Ranked): Prospect[] {
  const { format, standings, champion } = tournament;
  const prospects = matches.flatMap((match, age): Prospect | [] => {
    const { status, result } = match;
    if (status !== "finished" || !result || !isPlayedOut(result) || isOverturned(result)) return [];
    const { players, winner, rounds } = result;
    if (players.some(({ forfeited }) => forfeited) || rounds < 1 || rounds > MOST_ROUNDS) return [];
    const [first, second = first] = players.toSorted((a, b) => a.rank - b.rank);
    const isFinal = age === 0 && isKnockout(format) && winner !== null && first!.name === champion;
    const names = winner === null ? undefined : ([first!.name, second!.name] as const);
    const upset = names && (upsetOf(names, ladder, "on the ladder") ?? upsetOf(names, standings, "in the table"));
    const closeness = 1 - Math.abs(first!.score - second!.score) / Math.max(Math.abs(first!.score), 1);
    const hasKnockout = players.some(({ out }) => out);
    const weight = Math.max(0, closeness) + +hasKnockout + +(winner !== null) + (upset ? 1.5 : 0);
    // Of two that are alike, the later was played for more.
    return { match, isFinal, upset, promise: (isFinal ? 10 : weight) - (0.5 * age) / matches.length };
  });
  return prospects.sort((a, b) => b.promise - a.promise).slice(0, MOST_SHORTLISTED);
}

function upsetOf(names: readonly [string, string], ranking: Ranked, where: string): string | undefined {
  const [winner, loser] = names.map((name) => ranking.find((row) => row.name === name));
  if (!winner || !loser || winner.rank - loser.rank < Math.max(UPSET.places, UPSET.share * ranking.length)) return;
  return `${isolated(winner.name)}, number ${winner.rank} ${where}, beats number ${loser.rank}`;
}
