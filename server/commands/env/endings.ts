import { TIE_BREAKS } from "../../../shared/games/zombies/rules/tie-breaks.ts";
import type { MatchResult } from "../../../shared/match/result.ts";

/** By game, where that is not "round-limit": the reasons that it gives when its rounds run out. */
const AT_THE_LIMIT = new Map<string, readonly string[]>([["zombies", TIE_BREAKS]]);

/** The number of rounds does not tell, as a board may fill up in the very last one. */
export const ranOutOfRounds = ({ game, reason }: MatchResult): boolean =>
  (AT_THE_LIMIT.get(game) ?? ["round-limit"]).includes(reason);
