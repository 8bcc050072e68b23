import { InputError } from "../errors.ts";
import type { Game } from "../games/game.ts";
import { hashOf } from "../hash.ts";
import {
  type MapChoice,
  type MatchRequest,
  type MatchSpec,
  type RulesId,
  specifyOnEach,
  withDefaults,
} from "../match/spec.ts";
import { distinctNames } from "../names.ts";
import { counted } from "../words.ts";
import { BENCHMARK_LIMIT } from "./limits.ts";

type GradingRequest = Omit<MatchRequest, "players" | "map"> & {
  /** Their names. */
  benchmarks: string[];
  /** Against each benchmark. */
  matches: number;
  /** Played in turn. With none, each match's seed makes its map. */
  maps: MapChoice[];
};

/** All that is the same for every hand-in. `terms` says it in words, but for the seed and the benchmarks. */
export type GradingPlan = GradingRequest & RulesId & { terms: string };

/** One of a hand-in's matches. Both count from 0. */
export type Bout = { benchmark: number; number: number };

/** Copies of the benchmark fill the seats that a game needs beyond two. */
const seatsOf = ({ seats }: Game) => Math.max(2, seats.min);

/** Throws an `InputError` unless every match could start. */
export function planGrading(game: Game, request: GradingRequest): GradingPlan {
  const { benchmarks, matches, maps } = request;
  if (benchmarks.length > BENCHMARK_LIMIT) {
    throw new InputError(`A grading takes at most ${BENCHMARK_LIMIT} benchmarks, not ${benchmarks.length}.`);
  }
  const seats = seatsOf(game);
  if (maps.length > Math.ceil(matches / seats)) {
    throw new InputError(
      `Each map is played from ${seats} seats, so ${maps.length} maps take ${seats * maps.length} matches, not ${matches}.`,
    );
  }
  const players = Array(seats).fill("");
  const [spec] = specifyOnEach(game, { ...request, players }, maps);
  const rules = { game: game.name, rulesVersion: game.version };
  return { ...request, ...rules, benchmarks: distinctNames(benchmarks), terms: termsInWords(game, request, spec!) };
}

function settingsOf({ options, clock, budgetFactor }: MatchSpec): Record<string, string> {
  const settings = { ...options, deadline: clock.deadlineMs, bank: clock.bankMs, "budget factor": budgetFactor };
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, JSON.stringify(value)]));
}

/** It names only the settings that differ from the game's own. */
function termsInWords(game: Game, { matches, maps }: GradingRequest, spec: MatchSpec): string {
  const usual = settingsOf(withDefaults(game, { seed: "", players: spec.players }));
  const changed = Object.entries(settingsOf(spec)).filter(([name, value]) => value !== usual[name]);
  return [
    `${spec.game} (rules ${spec.rulesVersion})`,
    `${counted(matches, "match", "matches")} against each`,
    ...(maps.length > 0 ? [`on ${maps.map(({ name }) => name).join(" and ")}`] : []),
    ...changed.map(([name, value]) => `${name} ${value}`),
  ].join(", ");
}

/** How many matches these rows have to play. */
export const totalOf = ({ benchmarks, matches }: Omit<GradingPlan, "maps">, rows: readonly { status: string }[]) =>
  rows.filter(({ status }) => status === "ok").length * benchmarks.length * matches;

/** Those of one hand-in that are not yet `played`. */
export function boutsLeft({ benchmarks, matches }: Omit<GradingPlan, "maps">, played: readonly Bout[]): Bout[] {
  const done = new Set(played.map(({ benchmark, number }) => benchmark * matches + number));
  const left = [...Array(benchmarks.length * matches).keys()].filter((at) => !done.has(at));
  return left.map((at) => ({ benchmark: Math.floor(at / matches), number: at % matches }));
}

/**
 * A board is played from each seat in turn, and depends on neither bot. Its seed is hashed, so that a replay which is
 * given to a student tells nothing of the other boards.
 */
export function seatingOf(game: Game, plan: GradingPlan, name: string, { benchmark, number }: Bout) {
  const seats = seatsOf(game);
  const [board, seat] = [Math.floor(number / seats), number % seats];
  const [own, ...rivals] = distinctNames([name, ...Array(seats - 1).fill(plan.benchmarks[benchmark])]);
  const spec = withDefaults(game, {
    ...plan,
    players: rivals.toSpliced(seat, 0, own!),
    seed: hashOf(`grading ${board}:${plan.seed}`).slice(0, 32),
    map: plan.maps[board % plan.maps.length],
  });
  return { spec, seat };
}
