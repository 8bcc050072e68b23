import { InputError, Refusal } from "../../../shared/errors.ts";
import { type NewTournamentRequest, termsSchema } from "../../../shared/event/requests.ts";
import { quote } from "../../../shared/input.ts";
import { distinctNames, nameKey } from "../../../shared/names.ts";
import { checkTournament, specifyTournament } from "../../../shared/tournament/check.ts";
import { usualName } from "../../../shared/tournament/formats/traits.ts";
import { settingsSchema } from "../../../shared/tournament/spec.ts";
import type { Catalog } from "../../games/catalog.ts";
import { newId, newSeed } from "../../secrets.ts";
import type { Player } from "../../store/match-record.ts";
import type { Store } from "../../store/store.ts";
import type { TournamentRecord } from "../../store/tournaments.ts";
import { ladderOf, type Ratings } from "../matches/ratings.ts";
import type { Tempos } from "../matches/tempos.ts";
import type { Players } from "../players.ts";
import type { Settings } from "../settings.ts";
import { requestOf } from "../terms.ts";
import type { Tournaments } from "./tournaments.ts";

type Parts = {
  store: Store;
  catalog: Catalog;
  settings: Settings;
  players: Players;
  tournaments: Tournaments;
  ratings: Ratings;
  tempos: Tempos;
};

/** Throws an `InputError` for a tournament that could not be played to its end. */
export function draftTournament(parts: Parts, request: NewTournamentRequest): TournamentRecord {
  const { game, terms, players, spec } = ingredientsOf(parts, request);
  checkTournament(game, spec, requestOf(terms));
  const taken = parts.tournaments.list().map(({ record }) => record.name);
  const unused = distinctNames([...taken, usualName(game.title, spec.format)]).at(-1)!;
  const { name = unused, waitForGo = false, oneByOne = false } = request;
  const controls = { waitForGo, oneByOne, tickMs: terms.tickMs ?? game.clock.tickMs };
  return {
    id: newId(),
    name,
    game: game.name,
    rulesVersion: game.version,
    createdAt: new Date().toISOString(),
    players,
    spec,
    terms,
    ...controls,
    ...{ released: 0, heldAgain: [], removals: [], pairings: [], cancelled: false },
  };
}

/** Not yet checked against each other. */
export function ingredientsOf(parts: Parts, request: NewTournamentRequest) {
  const { catalog, settings } = parts;
  const game = catalog.game(request.game);
  const { seed = newSeed(), map, ...terms } = settings.termsFor(game.name, termsSchema.parse(request));
  const players = fieldOf(parts, request);
  const spec = specifyTournament({
    ...settingsSchema.parse({ ...request, maps: request.maps ?? (map ? [map] : []) }),
    entrants: players.map((_, index) => String(index)),
    seeded: request.seeding !== undefined,
    seed,
  });
  return { game, terms, players, spec };
}

/** Who plays, best first where there is a seeding. */
function fieldOf(parts: Parts, { game, entrants, seeding, top }: NewTournamentRequest): Player[] {
  const { store, players, settings } = parts;
  if (top !== undefined && seeding === undefined) throw new InputError('"top" needs a "seeding" to take the top of.');
  if (seeding === "listed" && !entrants)
    throw new InputError("To seed in an order of your own, list the entrants who play.");
  const ranked = rankingOf(parts, seeding, game);
  const entered = store.entrants.list().filter((entrant) => players.gamesOf(entrant, settings.now.game).includes(game));
  const names = entrants ?? (seeding === undefined || seeding === "ladder" ? entered.map(({ name }) => name) : ranked);
  const places = new Map(ranked.map((name, place) => [nameKey(name), place] as const).reverse());
  const placeOf = (name: string) => places.get(nameKey(name)) ?? ranked.length;
  const ordered = names.toSorted((a, b) => placeOf(a) - placeOf(b));
  return players.named(ordered, game).slice(0, top);
}

function rankingOf(parts: Parts, seeding: string | undefined, game: string): string[] {
  const { players } = parts;
  if (seeding === undefined || seeding === "listed") return [];
  if (seeding === "ladder" && parts.ratings.isMending(game)) {
    throw new Refusal("not-now", "The ladder is being rated again after a ruling: try again in a few seconds.");
  }
  if (seeding === "ladder") return ladderOf(parts, game).map(({ name }) => name);
  const earlier = parts.tournaments.get(seeding);
  if (!earlier) throw new InputError(`The seeding is "ladder", "listed" or a tournament's id, not ${quote(seeding)}.`);
  if (earlier.status !== "finished")
    throw new InputError(`${earlier.record.name} has no final standings to seed from.`);
  return earlier
    .playersOf(earlier.state.standings.map(({ entrant }) => entrant))
    .filter((player) => !players.isRemoved(player))
    .map((player) => (player.kind === "house" ? player.bot : players.namesOf([player])[0]!));
}
