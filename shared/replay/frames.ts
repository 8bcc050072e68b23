import type { Game } from "../games/game.ts";
import type { JournalEntry } from "../match/journal.ts";
import type { PlayedRound, Simulation } from "../match/simulation.ts";
import { type MatchSpec, seedHashOf } from "../match/spec.ts";
import type { Frame, Header } from "../protocol/frame.ts";
import { frameShapeOf } from "../protocol/frame-shape.ts";

/** Nobody can follow a game at more than four times its usual pace. */
export const fastestPaceMs = (game: Game) => Math.max(game.clock.tickMs / 4, 16);

export const usualPaceMs = (game: Game) => Math.max(game.clock.tickMs, fastestPaceMs(game));

export const isWatchable = (game: Game, { clock }: MatchSpec) => clock.tickMs >= fastestPaceMs(game);

export function headerOf(simulation: Simulation): Header {
  const { game, spec } = simulation;
  const usualMs = usualPaceMs(game);
  return {
    game: game.name,
    rulesVersion: game.version,
    title: game.title,
    hiddenInformation: game.hiddenInformation,
    players: spec.players,
    seedHash: seedHashOf(spec.seed),
    roundLimit: simulation.roundLimit(),
    paceMs: isWatchable(game, spec) ? Math.min(spec.clock.tickMs, usualMs) : usualMs,
    ...(spec.budgetFactor && spec.budgetFactor !== 1 && { budgetFactor: spec.budgetFactor }),
    shape: frameShapeOf(game),
  };
}

/** The round that a simulation played last. */
export type LastRound = PlayedRound & { entry: JournalEntry };

export function frameOf(simulation: Simulation, last?: LastRound): Frame {
  return {
    round: simulation.round,
    scene: simulation.scene(),
    events: last?.events ?? [],
    standings: simulation.standings(),
    receipts: (last?.entry.receipts ?? []).map(({ status, tookMs, allowedMs, bankMs, stalledMs, budget }, seat) => ({
      status,
      tookMs,
      allowedMs,
      bankMs,
      stalledMs: stalledMs ?? 0,
      budget: budget ?? null,
      // Without its round, a fault that repeats costs no bytes.
      fault: last?.faults[seat]?.message.replace(/^Round \d+: /, "") ?? "",
      faultKind: last?.faults[seat]?.kind ?? "",
    })),
    ...(simulation.game.toMove && { toMove: simulation.result() ? [] : simulation.toMove() }),
  };
}
