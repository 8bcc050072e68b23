import type { MatchResult } from "../../../shared/match/result.ts";
import { numbersOfKey } from "../../../shared/tournament/keys.ts";
import { counted } from "../../../shared/words.ts";
import type { MatchRecord } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { Projector } from "../projector/projector.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Matches } from "./matches.ts";

// What the event makes of the ways in which a match can end.

export type ResultParts = { store: Store; matches: Matches; tournaments: Tournaments; projector: Projector };

/** Whether a match's seed, and so its replay, must still be kept from all but the organiser. */
export function isSeedSealed({ store, tournaments }: Pick<ResultParts, "store" | "tournaments">, match: MatchRecord) {
  if (store.matches.isSeedInPlay(match.seed)) return true;
  return match.tournament !== undefined && tournaments.find(match.tournament).isSealed(match);
}

/** Gives what the bots may be told of the result. */
export function saveResult(parts: ResultParts, id: string, result: MatchResult): MatchResult {
  const { matches, projector } = parts;
  const unshown = matches.find(id).audience === "screen" && projector.isPresent;
  return isSeedSealed(parts, matches.finish(id, { result, unshown })) ? { ...result, seed: null } : result;
}

/** A tournament would play the match again at once, and might fail for ever, so it waits for the organiser's go. */
export function saveFailure({ store, matches, tournaments }: ResultParts, id: string, ruling: string): void {
  const { tournament, fixture, game } = matches.find(id);
  store.db.transaction(() => {
    if (tournament) {
      tournaments.keepPairings(tournaments.find(tournament));
      tournaments.holdAgain(tournaments.find(tournament), [numbersOfKey(fixture!).stage - 1]);
    }
    matches.void(id, ruling);
  });
  const rounds = matches.roundsOf(matches.find(id));
  console.error(`Match ${id} of ${game} is void after ${counted(rounds, "round")}. ${ruling}`);
  if (tournament)
    console.error(`Tournament ${tournament} now waits for your go, before this stage and each that has not begun.`);
}
