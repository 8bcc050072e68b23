import { InputError } from "../errors.ts";
import type { Game } from "../games/game.ts";
import { parseInput } from "../input.ts";
import { type MatchRequest, type MatchSpec, specifyOnEach } from "../match/spec.ts";
import { TRAITS } from "./formats/traits.ts";
import { outlineOf } from "./outline.ts";
import { ENTRANT_LIMIT, type TournamentRequest, type TournamentSpec, tournamentSpecSchema } from "./spec.ts";
import { newestVersionOf } from "./tournament.ts";

/** What all of a tournament's matches have in common. */
export type MatchSettings = Pick<MatchRequest, "options" | "clock">;

/** Fills in the defaults, or throws an `InputError` for a tournament that no game could play. */
export function specifyTournament(request: TournamentRequest): TournamentSpec {
  const spec = parseInput(tournamentSpecSchema, request, "tournament");
  const { format, entrants } = spec;
  checkEntrantCount(entrants.length);
  const { limit } = TRAITS[format];
  if (limit && entrants.length > limit.entrants) {
    throw new InputError(
      `${format} takes at most ${limit.entrants} entrants, not ${entrants.length}: use ${limit.instead}.`,
    );
  }
  const again = entrants.findIndex((entrant, index) => entrants.indexOf(entrant) < index);
  if (again >= 0) {
    throw new InputError(
      `Entrants ${entrants.indexOf(entrants[again]!) + 1} and ${again + 1} of the list are the same.`,
    );
  }
  return { ...spec, formatVersion: newestVersionOf(format) };
}

export function checkEntrantCount(count: number): void {
  if (count < 2 || count > ENTRANT_LIMIT) {
    throw new InputError(`A tournament takes 2 to ${ENTRANT_LIMIT} entrants, not ${count}.`);
  }
}

/** Throws an `InputError` if any match of the tournament could not start. Gives one match of each size on each map. */
export function checkTournament(game: Game, spec: TournamentSpec, settings: MatchSettings = {}): MatchSpec[] {
  const contests = outlineOf(spec).stages.flatMap((stage) => stage.contests);
  const sizes = new Set(contests.filter(({ kind }) => kind !== "bye").map(({ slots }) => slots.length));
  for (const size of sizes) checkSeats(game, spec, size);
  if (TRAITS[spec.format].contest === "group" && spec.playOffs > 0) {
    if (game.seats.min > 2) {
      throw new InputError(
        `${game.name} takes at least ${game.seats.min} bots, so two cannot play off: set play-offs to 0.`,
      );
    }
    sizes.add(2);
  }
  return [...sizes].flatMap((size) => {
    const players = Array.from({ length: size }, (_, seat) => `seat ${seat}`);
    return specifyOnEach(game, { ...settings, players, seed: spec.seed }, spec.maps);
  });
}

function checkSeats({ name, seats: { min, max } }: Game, { format, entrants }: TournamentSpec, size: number): void {
  if (size >= min && size <= max) return;
  const limit = size > max ? `${name} takes at most ${max}` : `${name} takes at least ${min}`;
  if (TRAITS[format].contest !== "group")
    throw new InputError(`${format} has ${size === 1 ? "one bot" : "two bots"} in a match, but ${limit}.`);
  const remedy = size > max && max > 2 ? "lower the advance ratio or choose another format" : "choose another format";
  throw new InputError(`${entrants.length} entrants make a group of ${size}, but ${limit}: ${remedy}.`);
}
