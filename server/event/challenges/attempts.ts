import { BOSS_RULE, type ChallengeMatch, type ChallengeOutcome } from "../../../shared/event/challenges.ts";
import { countedRanks, type MatchRecord } from "../../store/match-record.ts";

/** A void match is played again, but a game that fails every time must not go on for ever. */
const MOST_VOIDS = 5;

/** The challenger and the opponent have the first two seats, and only their order counts. */
export function outcomeOf(match: MatchRecord): ChallengeOutcome {
  if (match.status !== "finished") return match.status === "void" ? "void" : "open";
  const [ranks, { seat }] = [countedRanks(match), match.challenge!];
  const lead = ranks[1 - seat]! - ranks[seat]!;
  return lead > 0 ? "won" : lead < 0 ? "lost" : "drawn";
}

/** How an attempt at a boss stands after these matches. `needed` is the fewest more that could decide it. */
export function tally(matches: readonly ChallengeMatch[]) {
  // A void that is undone after its match was played again must not give an extra chance.
  const counted = matches.filter(({ outcome }) => outcome !== "void" && outcome !== "open").slice(0, BOSS_RULE.matches);
  const wins = counted.filter(({ outcome }) => outcome === "won").length;
  const voids = matches.filter(({ outcome }) => outcome === "void").length;
  const toWin = BOSS_RULE.wins - wins;
  const toLose = BOSS_RULE.matches - BOSS_RULE.wins + 1 - (counted.length - wins);
  const needed = voids < MOST_VOIDS ? Math.max(0, Math.min(toWin, toLose)) : 0;
  return { wins, isWon: toWin <= 0, isLost: toLose <= 0, needed };
}
