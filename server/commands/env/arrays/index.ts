import type { Game } from "../../../../shared/games/game.ts";
import type { Setup } from "../../../../shared/games/maze/schemas.ts";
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
