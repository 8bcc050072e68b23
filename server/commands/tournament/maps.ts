import type { Game } from "../../../shared/games/game.ts";
import type { MapChoice } from "../../../shared/match/spec.ts";
import { checkTournament, type MatchSettings, specifyTournament } from "../../../shared/tournament/check.ts";
import type { TournamentRequest } from "../../../shared/tournament/spec.ts";
import { type GivenMap, mapsThatFit } from "../batch/maps.ts";

/** The tournament on those of the maps that seat all of its matches. Throws an `InputError` if it cannot be played. */
export function specifyOnMaps(game: Game, request: TournamentRequest, settings: MatchSettings, given: GivenMap[]) {
  const bare = specifyTournament({ ...request, maps: [] });
  const check = (maps: MapChoice[]) => checkTournament(game, { ...bare, maps }, settings);
  const maps = mapsThatFit(given, (map) => check([map]));
  if (maps.length === 0) check([]);
  return { spec: specifyTournament({ ...request, maps: maps.map(({ map }) => map) }), maps };
}
