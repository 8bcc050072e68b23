import type { Terms } from "../../shared/event/requests.ts";
import { GameError } from "../../shared/games/failure.ts";
import type { Game } from "../../shared/games/game.ts";
import { checkStart, clockSchema, type MatchRequest, type MatchSpec, withDefaults } from "../../shared/match/spec.ts";
import { newSeed } from "../secrets.ts";

// From the terms on which a match is ordered to its spec.

const someOfClock = clockSchema.partial();

export const withoutBlanks = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as {
    [Key in keyof T]?: NonNullable<T[Key]>;
  };

export function requestOf(terms: Terms): Omit<MatchRequest, "players" | "seed"> {
  const options = { ...terms.options, ...withoutBlanks({ rounds: terms.rounds }) };
  return {
    options,
    map: terms.map,
    budgetFactor: terms.budgetFactor,
    clock: withoutBlanks(someOfClock.parse(terms)),
  };
}

export function specOf(game: Game, terms: Terms, players: string[]): MatchSpec {
  return withDefaults(game, { ...requestOf(terms), players, seed: terms.seed ?? newSeed() });
}

/** Throws an `InputError` for terms that the game refuses. If the game itself fails, its match will say so. */
export function checkPlayable(game: Game, spec: MatchSpec): void {
  try {
    checkStart(game, spec);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
  }
}
