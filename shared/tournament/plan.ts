import type { Game } from "../games/game.ts";
import { startState } from "../match/spec.ts";
import { checkTournament, type MatchSettings } from "./check.ts";
import { outlineOf } from "./outline.ts";
import type { TournamentSpec } from "./spec.ts";

export type Range = { min: number; max: number };

/** `sizes` has the number of entrants in each group, series or solo match. */
export type StagePlan = { title: string; sizes: number[]; byes: number; matches: Range };

export type Plan = {
  stages: StagePlan[];
  matches: Range;
  /** The most matches one after another, when the stages follow each other and all of a stage plays at once. */
  longestChain: number;
};

/** The most that a tournament can take. */
export type Duration = {
  /** With bots that answer within a tick, and all of a stage at once. */
  promptMs: number;
  /** With the same bots, and one match at a time. */
  oneByOneMs: number;
  /** With bots that use all their time, and all of a stage at once. */
  slowestMs: number;
};

export function planOf(spec: TournamentSpec): Plan {
  const { stages } = outlineOf(spec);
  const planned = stages.map(({ title, contests }) => {
    const played = contests.filter(({ kind }) => kind !== "bye");
    const sizes = played.map(({ slots }) => slots.length);
    return { title, sizes, byes: contests.length - played.length, matches: total(played.map(({ length }) => length)) };
  });
  return {
    stages: planned,
    matches: total(planned.map(({ matches }) => matches)),
    longestChain: stages.reduce((sum, { contests }) => sum + Math.max(...contests.map(({ length }) => length.max)), 0),
  };
}

/** Throws an `InputError` if the game cannot play the tournament. */
export function durationOf(game: Game, spec: TournamentSpec, settings: MatchSettings = {}): Duration {
  const { longestChain, matches: count } = planOf(spec);
  const matches = checkTournament(game, spec, settings).map((match) => {
    const { tickMs, deadlineMs, lagCapMs, startupMs, bankMs, graceMs } = match.clock;
    const rounds = game.roundLimit(startState(game, match));
    // Each seat can spend its bank and its grace in different rounds from the others.
    const extraMs = startupMs + match.players.length * (bankMs + graceMs);
    return { promptMs: rounds * tickMs, slowestMs: rounds * Math.max(tickMs, deadlineMs + lagCapMs) + extraMs };
  });
  const promptMatchMs = Math.max(...matches.map(({ promptMs }) => promptMs));
  return {
    promptMs: longestChain * promptMatchMs,
    oneByOneMs: count.max * promptMatchMs,
    slowestMs: longestChain * Math.max(...matches.map(({ slowestMs }) => slowestMs)),
  };
}

const total = (ranges: Range[]): Range =>
  ranges.reduce((sum, { min, max }) => ({ min: sum.min + min, max: sum.max + max }), { min: 0, max: 0 });
