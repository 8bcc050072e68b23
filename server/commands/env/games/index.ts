// All that `env` knows of particular games.
import type { Game } from "../../../../shared/games/game.ts";
import type { Setup } from "../../../../shared/games/maze/schemas.ts";
import { TIE_BREAKS } from "../../../../shared/games/zombies/rules/tie-breaks.ts";
import type { MatchResult } from "../../../../shared/match/result.ts";
import { type MatchSpec, startState } from "../../../../shared/match/spec.ts";
import type { Arrays } from "./arrays.ts";
import { mazeArrays } from "./maze.ts";
import { royaleArrays } from "./royale.ts";

export type { Arrays };

/** `undefined` for a game that gives its plain view. A maze's size follows from its map and options, whatever the seed. */
export function arraysFor(game: Game, spec: MatchSpec): Arrays | undefined {
  if (game.name === "maze") return mazeArrays(game.setup(startState(game, spec), 0) as Setup);
  return game.name === "royale" ? royaleArrays : undefined;
}

/** The number of rounds does not tell, as a board may fill up in the very last one. */
export const ranOutOfRounds = ({ game, reason }: MatchResult): boolean =>
  game === "zombies" ? TIE_BREAKS.some((tieBreak) => tieBreak === reason) : reason === "round-limit";
