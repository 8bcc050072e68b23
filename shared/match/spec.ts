import { z } from "zod";
import { InputError, within } from "../errors.ts";
import { callGame } from "../games/failure.ts";
import type { Game } from "../games/game.ts";
import { hashOf } from "../hash.ts";
import { parseInput } from "../input.ts";
import { MB } from "../sizes.ts";
import { TURN_LIMIT } from "./journal.ts";

const milliseconds = z.int().min(0).max(3_600_000);

export const clockSchema = z.object({
  deadlineMs: milliseconds.min(1),
  bankMs: milliseconds,
  tickMs: milliseconds,
  startupMs: milliseconds,
  graceMs: milliseconds,
  /** The most of a remote bot's round-trip time that is added to its allowance. */
  lagCapMs: milliseconds,
});

/** The most bytes in a map file. */
export const MAP_LIMIT = 2 * MB;

/** A named map, or with `text`, the contents of a map file. */
export const mapChoiceSchema = z.object({
  name: z.string().min(1).max(255),
  text: z.string().max(MAP_LIMIT).optional(),
});

export const budgetFactorSchema = z.number().min(0.1).max(10);

/** Everything that is fixed before a match starts. With the journal, it is the whole match. */
export const specSchema = z.object({
  game: z.string(),
  rulesVersion: z.int(),
  seed: z.string(),
  players: z.array(z.string()),
  options: z.record(z.string(), z.unknown()),
  map: mapChoiceSchema.nullable(),
  clock: clockSchema,
  /** How many times the usual budget each counted bot gets. Left out: 1. */
  budgetFactor: budgetFactorSchema.optional(),
});

export type MatchClock = z.infer<typeof clockSchema>;
export type MapChoice = z.infer<typeof mapChoiceSchema>;
export type MatchSpec = z.infer<typeof specSchema>;

/** Names one version of one game's rules. */
export type RulesId = Pick<MatchSpec, "game" | "rulesVersion">;

export type MatchRequest = {
  players: string[];
  seed: string;
  options?: Record<string, unknown> | undefined;
  map?: MapChoice | null | undefined;
  clock?: Partial<MatchClock> | undefined;
  budgetFactor?: number | undefined;
};

const DEFAULT_CLOCK = { startupMs: 10_000, graceMs: 10_000, lagCapMs: 100 };

const given = (fields: object = {}) => Object.fromEntries(Object.entries(fields).filter(([, v]) => v !== undefined));

/** Fills in the defaults, or throws an `InputError` for a match that could not start. */
export function specify(game: Game, request: MatchRequest): MatchSpec {
  const spec = withDefaults(game, request);
  checkStart(game, spec);
  return spec;
}

/** One match on each of the maps, or with none, on the seed's own. If only some of them refuse it, the error names the first. */
export function specifyOnEach(game: Game, request: Omit<MatchRequest, "map">, maps: readonly MapChoice[]): MatchSpec[] {
  if (maps.length === 0) return [specify(game, { ...request, map: null })];
  const specs: MatchSpec[] = [];
  let misfit: { name: string; error: InputError } | undefined;
  for (const map of maps) {
    try {
      specs.push(specify(game, { ...request, map }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      misfit ??= { name: map.name, error };
    }
  }
  if (!misfit) return specs;
  const { name, error } = misfit;
  throw specs.length === 0 || error.message.startsWith(`${name}: `)
    ? error
    : new InputError(`${name}: ${error.message}`);
}

/** `specify`, short of having the game set up its board. */
export function withDefaults(game: Game, request: MatchRequest): MatchSpec {
  const { min, max } = game.seats;
  const { budgetFactor = 1 } = request;
  const seats = request.players.length;
  if (seats < min || seats > max) {
    throw new InputError(`${game.name} takes ${min === max ? min : `${min} to ${max}`} bots, not ${seats}.`);
  }
  return {
    game: game.name,
    rulesVersion: game.version,
    seed: request.seed,
    players: request.players,
    options: callGame("options", () => parseInput(game.options, given(request.options), "options")),
    map: request.map ?? null,
    clock: parseInput(clockSchema, { ...DEFAULT_CLOCK, ...game.clock, ...given(request.clock) }, "clock"),
    ...(budgetFactor !== 1 && { budgetFactor }),
  };
}

export function checkStart(game: Game, spec: MatchSpec): void {
  const state = startState(game, spec);
  checkLength(
    callGame("roundLimit()", () => game.roundLimit(state)),
    spec.players.length,
  );
}

export function checkLength(rounds: number, seats: number): void {
  if (rounds * seats > TURN_LIMIT) {
    throw new InputError(
      `A match of ${seats} may last ${Math.floor(TURN_LIMIT / seats)} rounds at most, not ${rounds}.`,
    );
  }
}

export function startState(game: Game, { seed, players, options, map }: MatchSpec): unknown {
  const board = map ? callGame("maps", () => openMap(game, map, seed)) : undefined;
  return callGame("start()", () => game.start({ seed, seats: players.length, options, map: board }));
}

export function openMap(game: Game, { name, text }: MapChoice, seed: string): unknown {
  const { maps } = game;
  if (!maps) throw new InputError(`${game.name} takes no map: the seed makes its board.`);
  const { named } = maps;
  if (text === undefined) {
    if (Object.hasOwn(named, name)) return named[name]!(seed);
    const names = Object.keys(named).join(", ") || "none";
    throw new InputError(`${game.name} has no map named "${name}" (its named maps: ${names}).`);
  }
  return within(name, () => maps.parse(text));
}

/** What whoever gave these maps should know of them. It may throw as `openMap` does. */
export function mapWarnings(game: Game, maps: readonly (MapChoice | null | undefined)[]): string[] {
  const warnings = maps.flatMap((map) => {
    if (map?.text === undefined || !game.maps?.warnings) return [];
    const { name, text } = map;
    callGame("maps", () => openMap(game, map, ""));
    return callGame("maps.warnings()", () => game.maps!.warnings!(text).map((warning) => `${name}: ${warning}`));
  });
  return [...new Set(warnings)];
}

/** Public from a match's start, so that anyone can check the seed once it is revealed. */
export const seedHashOf = (seed: string) => hashOf(seed);

export const botSeedOf = (seed: string, seat: number) => hashOf(`bot ${seat}:${seed}`).slice(0, 32);
