import pLimit from "p-limit";
import { Refusal } from "../errors.ts";
import type { ActionFault, Deed, Game } from "../games/game.ts";
import { DeedsDiffer } from "../games/step-checks.ts";
import type { JournalEntry } from "../match/journal.ts";
import { RulesChanged, Simulation } from "../match/simulation.ts";
import type { MatchSpec } from "../match/spec.ts";
import type { Steps } from "../steps.ts";

/** What a seat was shown, what it did, and each part of that which the game left out. A server may spare the view. */
type SeatTurn = { view?: unknown; action: unknown; faults: ActionFault[] };

/** The inside of one round. */
export type RoundTurns = {
  round: number;
  /** A seat is `null` if it is out, or if its turn is a secret. */
  seats: (SeatTurn | null)[];
  /** `null` in a game that tells none. */
  deeds: Deed[] | null;
  /** Whether it holds only what is the reader's own. */
  hasSecrets: boolean;
};

/** The most rounds that are asked for at once. */
export const TURNS_A_REQUEST = 20;

/** A state cannot be copied, so going back means playing from the start. Stepping back through these costs nothing. */
const KEPT_ROUNDS = 60;
const READ_AHEAD = 20;

type TurnSource = {
  game: Game;
  spec: MatchSpec;
  /** The seats whose turns and deeds may be known. Left out: all, and also the deeds of pieces that have no seat. */
  seats?: readonly number[];
  /** The entries from `from` up to, and not including, `to`. */
  entries(from: number, to: number): Promise<JournalEntry[]> | JournalEntry[];
  /** Does the work a little at a time. */
  run<Result>(steps: Steps<Result>): Promise<Result>;
};

/** Works out any rounds' views and deeds from a journal, which may still be growing. */
export class TurnReader {
  readonly #source: TurnSource;
  readonly #inTurn = pLimit(1);
  #simulation: Simulation | undefined;
  /** They lead up to the simulation's round, with no gap. */
  #kept: RoundTurns[] = [];

  constructor(source: TurnSource) {
    this.#source = source;
  }

  /** The rounds from `from` up to, and not including, `to`. They must have been played. */
  read(from: number, to: number): Promise<RoundTurns[]> {
    return this.#inTurn(async () => {
      if (from >= to) return [];
      // It is put back only if all goes well, so that the next call after a failure starts afresh.
      const resumable = from >= (this.#kept[0]?.round ?? Infinity) ? this.#simulation : undefined;
      this.#simulation = undefined;
      const simulation = resumable ?? (await this.#source.run(this.#begin()));
      while (simulation.round < to) {
        const entries = await this.#source.entries(simulation.round, Math.min(to, simulation.round + READ_AHEAD));
        if (entries.length === 0) throw new Refusal("not-found", `Round ${simulation.round} is not there to be read.`);
        await this.#source.run(this.#play(simulation, entries, Math.min(from, to - KEPT_ROUNDS)));
      }
      this.#simulation = simulation;
      return this.#kept.filter(({ round }) => round >= from && round < to);
    });
  }

  *#begin(): Steps<Simulation> {
    this.#kept = [];
    yield;
    return new Simulation(this.#source.game, this.#source.spec);
  }

  *#play(simulation: Simulation, entries: JournalEntry[], keepsFrom: number): Steps<void> {
    this.#kept = this.#kept.filter(({ round }) => round >= keepsFrom);
    for (const entry of entries) {
      const isKept = entry.round >= keepsFrom;
      if (isKept) this.#kept.push(turnsOf(simulation, entry, this.#source.seats));
      else simulation.play(entry);
      // A journal that nobody keeps has no digests, and of the rounds that are passed over a few will do.
      const isCompared = entry.digest && (isKept || entry.round === keepsFrom - 1 || entry === entries.at(-1));
      if (isCompared && entry.digest !== simulation.digest()) {
        const { game, spec } = simulation;
        throw isKept && game.stepWithDeeds ? new DeedsDiffer(entry.round) : new RulesChanged(spec, entry.round);
      }
      yield;
    }
  }
}

function turnsOf(simulation: Simulation, entry: JournalEntry, known: readonly number[] | undefined): RoundTurns {
  const isKnown = (seat: number | null) => !known || (seat !== null && known.includes(seat));
  const views = entry.receipts.map(
    ({ status }, seat) => status !== "out" && isKnown(seat) && { view: simulation.view(seat) },
  );
  const { faults, deeds } = simulation.explain(entry);
  const seats = views.map((shown, seat) =>
    shown ? { ...shown, action: entry.actions[seat], faults: faults.filter((fault) => fault.seat === seat) } : null,
  );
  return {
    round: entry.round,
    seats,
    deeds: deeds?.filter(({ seat }) => isKnown(seat)) ?? null,
    hasSecrets: known !== undefined,
  };
}
