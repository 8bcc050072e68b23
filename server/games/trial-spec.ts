import type { Game } from "../../shared/games/game.ts";
import { type MatchSpec, specify } from "../../shared/match/spec.ts";

/** The match with which every plug-in is tried as it is loaded. */
export function trialSpecOf(game: Game): MatchSpec {
  return specify(game, { players: Array.from({ length: game.seats.usual }, (_, seat) => String(seat)), seed: "trial" });
}
