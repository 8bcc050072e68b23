import { type NewTournamentRequest, termsSchema } from "../../../shared/event/requests.ts";
import { distinctNames } from "../../../shared/names.ts";
import { checkTournament, specifyTournament } from "../../../shared/tournament/check.ts";
import { usualName } from "../../../shared/tournament/formats/traits.ts";
import { settingsSchema, type TournamentSpec } from "../../../shared/tournament/spec.ts";
import type { Catalog } from "../../games/catalog.ts";
import { newId, newSeed } from "../../secrets.ts";
import type { Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { TournamentRecord } from "../../store/tournaments.ts";
import type { Recipe } from "../../store/upcoming.ts";
import { withTexts } from "../maps.ts";
import type { Settings } from "../settings.ts";
import { requestOf } from "../terms.ts";
import type { Tournaments } from "./tournaments.ts";

type Parts = { store: Store; catalog: Catalog; settings: Settings; tournaments: Tournaments };

export function recipeOf(parts: Parts, request: NewTournamentRequest): Recipe {
  const game = parts.catalog.game(request.game);
  const { seed = newSeed(), map, ...terms } = parts.settings.termsFor(game.name, termsSchema.parse(request));
  const maps = withTexts(parts, game.name, request.maps ?? (map ? [map] : []));
  const settings = settingsSchema.parse({ ...request, maps });
  const others = [...parts.tournaments.list().map(({ record }) => record), ...parts.store.upcoming.list()];
  const unused = distinctNames([...others.map(({ name }) => name), usualName(game.title, settings.format)]).at(-1)!;
  const { name = unused, seeding, top, waitForGo = false, oneByOne = false } = request;
  return { name, game: game.name, seeding, top, settings, seed, terms, waitForGo, oneByOne };
}

/** For so many players. It is not yet checked against the game. */
export function specFor({ settings, seeding, seed }: Recipe, size: number): TournamentSpec {
  const entrants = Array.from({ length: size }, (_, index) => String(index));
  return specifyTournament({ ...settings, entrants, seeded: seeding !== undefined, seed });
}

/** Throws an `InputError` for a tournament that could not be played to its end. */
export function checkedSpecFor({ catalog }: Parts, recipe: Recipe, size: number): TournamentSpec {
  const spec = specFor(recipe, size);
  checkTournament(catalog.game(recipe.game), spec, requestOf(recipe.terms));
  return spec;
}

export function draftTournament(parts: Parts, recipe: Recipe, players: Player[], id = newId()): TournamentRecord {
  const { name, terms, waitForGo, oneByOne } = recipe;
  const game = parts.catalog.game(recipe.game);
  return {
    id,
    name,
    game: game.name,
    rulesVersion: game.version,
    createdAt: new Date().toISOString(),
    players,
    spec: checkedSpecFor(parts, recipe, players.length),
    terms,
    ...{ waitForGo, oneByOne, tickMs: terms.tickMs ?? game.clock.tickMs },
    ...{ released: 0, heldAgain: [], removals: [], pairings: [], cancelled: false },
  };
}
