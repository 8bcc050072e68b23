import { setImmediate as breathe } from "node:timers/promises";
import type { Game } from "../../../shared/games/game.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import { judge } from "../../../shared/match/judge.ts";
import type { Note } from "../../../shared/match/notes.ts";
import { type MatchResult, unplayedResult } from "../../../shared/match/result.ts";
import { Simulation } from "../../../shared/match/simulation.ts";
import { checkLength, type MatchSpec } from "../../../shared/match/spec.ts";
import { type Fault, lateMessage } from "../../../shared/protocol/bot.ts";
import { JournalQuota } from "./journal-quota.ts";
import { Notebook } from "./notebook.ts";
import { checkEnding } from "./overrun.ts";
import { Pace } from "./pace.ts";
import type { Seat } from "./seat.ts";
import { INSTANT_MS, stayAwake } from "./stay-awake.ts";
import { steadyTime, type Time, wakingTime } from "./time.ts";
import { type TakenTurn, Timekeeper } from "./timekeeper.ts";

/** Of a bot that is late, `notes` may also have some of earlier rounds. */
export type RoundReport = { entry: JournalEntry; notes: Note[]; faults: (Fault | null)[] };

type RefereeOptions = {
  match: string;
  game: Game;
  spec: MatchSpec;
  seats: readonly Seat[];
  /** Given when the match was started before: the rounds played so far. */
  journal?: readonly JournalEntry[] | undefined;
  /** The next turn is not sent until this has returned, or its promise has resolved. */
  record(report: RoundReport): void | Promise<void>;
  time?: Time | undefined;
  /** For a journal that nobody keeps: its entries have no digest. The result still has one. */
  skipsDigests?: boolean | undefined;
};

/** The longest that rounds of instant bots may keep the event loop to themselves. */
const BREATH_MS = 1;

/** Runs one match. It knows a game and some seats, and no transport. */
export class Referee {
  readonly #options: RefereeOptions;
  /** These two come with `play`, as even a game's first step may throw. */
  #simulation!: Simulation;
  #keepers: Timekeeper[] = [];
  /** The seats in the order of their turns. */
  readonly #order: number[];
  readonly #pace: Pace;
  readonly #notebooks: Notebook[];
  readonly #quotas: JournalQuota[];
  readonly #isRemote: boolean;
  /** Whether the last round's answers came at once, over sockets, to a match with no tick. */
  #isBrisk = false;
  #paused = false;
  #calledOff = false;
  #failure: Error | undefined;
  #stopWaiting: (() => void) | undefined;
  #breathedAt = performance.now();

  constructor(options: RefereeOptions) {
    const { spec, seats, time } = options;
    this.#options = options;
    // An untimed bot may think on this very thread, so those go before any clock starts.
    this.#order = [...seats.keys()].sort((a, b) => +seats[a]!.timed - +seats[b]!.timed);
    this.#isRemote = seats.every(({ remote }) => remote);
    this.#pace = new Pace(spec.clock.tickMs, time ?? steadyTime);
    this.#notebooks = seats.map((seat, index) => {
      const notebook = new Notebook(index, time ?? steadyTime);
      seat.on("log", (text, place) => notebook.log(text, place));
      seat.on("problem", (problem) => notebook.troubled(problem));
      return notebook;
    });
    this.#quotas = seats.map(() => new JournalQuota(seats.length));
    for (const seat of seats) {
      seat.on("fail", (error) => {
        this.#failure ??= error;
        this.callOff();
      });
    }
  }

  /** Resolves to the result, or to `null` if the match is called off, and rejects if it fails. Then call `dismiss`. */
  async play(): Promise<MatchResult | null> {
    const roundLimit = this.#begin();
    if (!this.#calledOff) await this.#awaitSeats();
    for (const entry of this.#options.journal ?? []) if (!this.#calledOff) await this.#retrace(entry);
    while (!this.#calledOff) {
      const result = this.#simulation.result();
      if (result) return result;
      checkEnding(this.#round, roundLimit);
      if (!this.#pace.isFree) await this.#pace.nextRound();
      if (!this.#calledOff) await this.#playRound();
    }
    if (this.#failure) throw this.#failure;
    return null;
  }

  /** Tells the bots the result, closes their seats, and resolves to what they logged after the last round. */
  async dismiss(result: MatchResult | null): Promise<Note[]> {
    const { seats } = this.#options;
    // A failure may have left turns open.
    this.callOff();
    const end = { type: "end", result: result ?? this.#voidResult() } as const;
    for (const notebook of this.#notebooks) notebook.turnTo(this.#round);
    for (const seat of seats) seat.send(end);
    await Promise.all(seats.map((seat) => seat.close()));
    return this.#takeNotes({ isLast: true });
  }

  callOff(): void {
    this.#calledOff = true;
    this.#stopWaiting?.();
    this.#pace.release();
    for (const keeper of this.#keepers) keeper.abandon();
  }

  setPaused(paused: boolean): void {
    if (this.#calledOff) return;
    this.#paused = paused;
    this.#pace.setPaused(paused);
    for (const keeper of this.#keepers) keeper.hold(paused);
  }

  step(): void {
    this.#pace.step();
  }

  setTick(tickMs: number): void {
    this.#pace.setTick(tickMs);
  }

  /** Sets the board up and greets the bots. Gives the game's limit on its rounds. */
  #begin(): number {
    const { match, game, spec, seats, journal, time } = this.#options;
    this.#simulation = new Simulation(game, spec);
    this.#keepers = seats.map((seat, index) => {
      const start = this.#simulation.start(match, index);
      const greeting = journal && seat.remote ? { ...start, resumed: true as const } : start;
      return new Timekeeper(seat, greeting, spec.clock, time ?? wakingTime, this.#notebooks[index]!);
    });
    for (const keeper of this.#keepers) keeper.hold(this.#paused);
    const roundLimit = this.#simulation.roundLimit();
    checkLength(roundLimit, seats.length);
    return roundLimit;
  }

  #awaitSeats(): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#stopWaiting = () => resolve(undefined);
      Promise.all(this.#options.seats.map((seat) => seat.ready())).then(resolve, reject);
    });
  }

  /** With the scores so far, unless the game cannot even give those. */
  #voidResult(): MatchResult {
    try {
      return this.#simulation.voidResult();
    } catch {
      return unplayedResult({ ...this.#options.spec, seed: null, rounds: this.#round }, "void");
    }
  }

  get #round(): number {
    return this.#simulation?.round ?? 0;
  }

  async #playRound(): Promise<void> {
    const { round } = this.#simulation;
    const toMove = this.#simulation.toMove();
    const turns = await this.#takeTurns((seat) => toMove.includes(seat));
    if (this.#calledOff) return;
    const judged = turns.map((turn, seat) => this.#quotas[seat]!.admit(judge(this.#options.game, turn)));
    const actions = judged.map(({ action }) => action);
    const receipts = judged.map(({ receipt }) => receipt);
    const { faults } = this.#simulation.play({ actions, receipts });
    const notes = this.#takeNotes();
    const saving = this.#options.record({
      entry: { round, actions, receipts, digest: this.#options.skipsDigests ? "" : this.#simulation.digest() },
      notes,
      faults,
    });
    if (saving) await saving;
    this.#tell(faults, (seat) => !receipts[seat]!.withheld);
    for (const note of notes) {
      if (note.lateMs) this.#options.seats[note.seat]!.send(lateMessage(note.round, note.lateMs));
    }
  }

  /** The rounds that were played again from the journal have their notes already. */
  #takeNotes(options?: { isLast: boolean }): Note[] {
    const notes: Note[] = [];
    for (const notebook of this.#notebooks) notes.push(...notebook.takeNotes(options));
    return notes.filter(({ round }) => round >= (this.#options.journal?.length ?? 0));
  }

  /** Plays a round again from the journal. Local bots get their turns too, to rebuild their memory. */
  async #retrace(entry: JournalEntry): Promise<void> {
    const { actions, receipts } = entry;
    const rebuilt = (seat: number) =>
      !this.#options.seats[seat]!.remote && receipts[seat]!.status !== "out" && !receipts[seat]!.withheld;
    await this.#takeTurns(rebuilt);
    this.#tell(this.#simulation.retrace(entry).faults, rebuilt);
    receipts.forEach((receipt, seat) => {
      this.#keepers[seat]!.restore(receipt.bankMs);
      this.#quotas[seat]!.admit({ action: actions[seat], receipt });
      this.#notebooks[seat]!.takeNotes({ isLast: true });
    });
  }

  async #takeTurns(plays: (seat: number) => boolean): Promise<TakenTurn[]> {
    const { round } = this.#simulation;
    const playing = this.#order.filter(plays);
    const views = playing.map((seat) => this.#simulation.view(seat));
    const turns = playing.map((seat, at) => this.#keepers[seat]!.open(round, views[at]));
    if (this.#isBrisk) stayAwake();
    const sentAt = performance.now();
    await Promise.all(turns);
    const now = performance.now();
    this.#isBrisk = this.#isRemote && this.#pace.isFree && now - sentAt < INSTANT_MS;
    if (now - this.#breathedAt > BREATH_MS) {
      await breathe();
      this.#breathedAt = performance.now();
    }
    return this.#keepers.map((keeper, seat) => (playing.includes(seat) ? keeper.close() : keeper.pass()));
  }

  #tell(faults: readonly (Fault | null)[], listens: (seat: number) => boolean): void {
    faults.forEach((fault, seat) => {
      if (fault && listens(seat)) this.#options.seats[seat]!.send(fault);
    });
  }
}
