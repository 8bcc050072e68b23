import { InputError } from "../errors.ts";
import { callGame } from "../games/failure.ts";
import type { ActionFault, Deed, Game, Outcome, Standing, Step } from "../games/game.ts";
import { deedsCheck } from "../games/step-checks.ts";
import { seatsToMove } from "../games/to-move.ts";
import type { Fault, Start } from "../protocol/bot.ts";
import type { JournalEntry, Receipt } from "./journal.ts";
import type { FaultCounts, MatchResult } from "./result.ts";
import { botSeedOf, type MatchSpec, startState } from "./spec.ts";

/** The most parts of an action that one fault message lists. The result counts them all. */
const DETAIL_LIMIT = 20;

export type Answers = Pick<JournalEntry, "actions" | "receipts">;

export type PlayedRound = {
  events: unknown[];
  /** By seat: what its bot is told. */
  faults: (Fault | null)[];
};

/** The rules that are loaded are not those that a journal was written under, though they have the same version. */
export class RulesChanged extends InputError {
  constructor({ game, rulesVersion }: MatchSpec, round: number) {
    super(
      `Round ${round} now comes out differently: the rules of ${game} were changed without raising their version. Restore version ${rulesVersion} as it was.`,
    );
  }
}

/** A match with no clock. The referee feeds it answers; replays, resumption and spectators feed it a journal. */
export class Simulation {
  readonly game: Game;
  readonly spec: MatchSpec;
  /** The number of rounds played, which is also the number of the next. */
  round = 0;
  readonly #state: unknown;
  readonly #faults: FaultCounts[];
  readonly #setups: object[];
  #checkDeeds: ((step: unknown) => void) | undefined;

  constructor(game: Game, spec: MatchSpec) {
    this.game = game;
    this.spec = spec;
    this.#state = startState(game, spec);
    this.#faults = spec.players.map(() => ({ late: 0, invalid: 0, skipped: 0 }));
    this.#setups = spec.players.map((_, seat) => callGame("setup()", () => game.setup(this.#state, seat)));
  }

  start(match: string, seat: number): Start {
    const { game, rulesVersion, players, seed } = this.spec;
    const [botSeed, setup] = [botSeedOf(seed, seat), this.#setups[seat]!];
    return { type: "start", match, game, rulesVersion, seat, players, botSeed, setup };
  }

  view(seat: number): unknown {
    return callGame("view()", () => this.game.view(this.#state, seat));
  }

  scene(): unknown {
    return callGame("scene()", () => this.game.scene(this.#state));
  }

  standings(): Standing[] {
    return callGame("standings()", () => this.game.standings(this.#state));
  }

  /** The seats that get a turn in the next round. */
  toMove(): number[] {
    return callGame("toMove()", () => seatsToMove(this.game, this.#state));
  }

  roundLimit(): number {
    return callGame("roundLimit()", () => this.game.roundLimit(this.#state));
  }

  digest(): string {
    return callGame("digest()", () => this.game.digest(this.#state));
  }

  /** For trying an action out. It throws on a state that holds functions, and makes plain objects of instances. */
  cloneState(): unknown {
    return structuredClone(this.#state);
  }

  /** The actions must have passed the game's action schema. */
  play({ actions, receipts }: Answers): PlayedRound {
    return this.#close(this.#step(actions), receipts);
  }

  /** Plays a round, and gives every part of an action that was left out, and the deeds if the game tells them. */
  explain({ actions, receipts }: Answers): { faults: ActionFault[]; deeds: Deed[] | null } {
    const step = this.game.stepWithDeeds ? this.#stepWithDeeds(actions) : { ...this.#step(actions), deeds: null };
    this.#close(step, receipts);
    return { faults: step.faults ?? [], deeds: step.deeds };
  }

  /** Plays a stored round again, and checks that it leads to the state that was stored. */
  retrace(entry: JournalEntry): PlayedRound {
    const played = this.play(entry);
    if (this.digest() !== entry.digest) throw new RulesChanged(this.spec, entry.round);
    return played;
  }

  /** `null` while the match goes on. */
  result(): MatchResult | null {
    const outcome = callGame("outcome()", () => this.game.outcome(this.#state));
    return outcome && this.#resultOf(outcome);
  }

  /** What the bots are told of a match that was called off. Its seed may be played again, so it stays sealed. */
  voidResult(): MatchResult {
    return { ...this.#resultOf({ reason: "void", winner: null, ranks: this.spec.players.map(() => 1) }), seed: null };
  }

  #step(actions: Answers["actions"]): Step<unknown> {
    return callGame("step()", () => this.game.step(this.#state, actions));
  }

  #stepWithDeeds(actions: Answers["actions"]): Step<unknown> & { deeds: Deed[] } {
    const step = callGame("stepWithDeeds()", () => this.game.stepWithDeeds!(this.#state, actions));
    this.#checkDeeds ??= deedsCheck(this.spec.players.length);
    this.#checkDeeds(step);
    return step;
  }

  #close({ events, faults: parts = [] }: Step<unknown>, receipts: Receipt[]): PlayedRound {
    const faults = receipts.map((receipt, seat) =>
      this.#charge(
        seat,
        receipt,
        parts.filter((part) => part.seat === seat),
      ),
    );
    this.round++;
    return { events, faults };
  }

  #resultOf(outcome: Outcome): MatchResult {
    const { game, seed, players } = this.spec;
    return {
      game,
      seed,
      rounds: this.round,
      winner: outcome.winner,
      reason: outcome.reason,
      digest: this.digest(),
      players: this.standings().map(({ score, out }, seat) => ({
        name: players[seat]!,
        rank: outcome.ranks[seat]!,
        score,
        faults: { ...this.#faults[seat]! },
        ...(out !== null && { out }),
      })),
    };
  }

  #charge(seat: number, { status, fault }: Receipt, parts: ActionFault[]): Fault | null {
    const { round } = this;
    const counts = this.#faults[seat]!;
    if (status !== "ok" && status !== "out") {
      const kind = status === "invalid" ? "invalid" : "late";
      counts[kind]++;
      return { type: "fault", round, kind, message: `Round ${round}: ${fault}`, details: [] };
    }
    for (const { kind } of parts) counts[kind]++;
    const gravest = parts.find(({ kind }) => kind === "invalid") ?? parts[0];
    if (!gravest) return null;
    const more = parts.length > 1 ? ` (and ${parts.length - 1} more)` : "";
    const details = parts.slice(0, DETAIL_LIMIT).map(({ kind, message }) => ({ kind, message }));
    return { type: "fault", round, kind: gravest.kind, message: `Round ${round}: ${gravest.message}${more}`, details };
  }
}
