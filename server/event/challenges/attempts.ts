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

/** How an attempt at a boss stands after these matches. It stops as soon as it is decided. */
export function tally(matches: readonly ChallengeMatch[]) {
  // A void that is undone after its match was played again must not give an extra chance.
  const counted = matches.filter(({ outcome }) => outcome !== "void" && outcome !== "open").slice(0, BOSS_RULE.matches);
  const wins = counted.filter(({ outcome }) => outcome === "won").length;
  const voids = matches.filter(({ outcome }) => outcome === "void").length;
  const isWon = wins >= BOSS_RULE.wins;
  const isLost = counted.length - wins > BOSS_RULE.matches - BOSS_RULE.wins;
  return { played: counted.length, wins, isWon, isLost, goesOn: !isWon && !isLost && voids < MOST_VOIDS };
}
