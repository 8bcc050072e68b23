import type { Receipt } from "../../../shared/match/journal.ts";
import type { MatchClock } from "../../../shared/match/spec.ts";
import type { Start } from "../../../shared/protocol/bot.ts";
import type { Notebook } from "./notebook.ts";
import type { Seat, SeatAnswer } from "./seat.ts";
import { STALL_MS, type Time } from "./time.ts";

/** After this many misses in a row a seat is not waited for, and with this many turns unanswered it is behind. */
const PATIENCE = 5;

export type TakenTurn = { receipt: Receipt; answer?: SeatAnswer };

type OpenTurn = {
  round: number;
  view: unknown;
  /** Moved on by whatever time is excused. */
  startedAt: number;
  /** The clock's count of its stalls when the turn began, less those since that the clock did not see. */
  stalledMs: number;
  /** The part of the allowance that is not drawn from the bank. */
  freeMs: number;
  awaited: boolean;
  sent: boolean;
  taken?: TakenTurn;
  cancelTimer?: () => void;
  release(): void;
};

/** One seat's clock: its deadline, bank and grace, and whether it is still waited for. */
export class Timekeeper {
  readonly #seat: Seat;
  readonly #start: Start;
  readonly #clock: MatchClock;
  readonly #time: Time;
  readonly #notebook: Notebook;
  #bankMs: number;
  #graceMs: number;
  #startupMs: number;
  #misses = 0;
  #greeted = false;
  #droppedAt: number | undefined;
  #exit: string | undefined;
  #holding = false;
  /** The latest turns sent and not answered, oldest first. One that was missed has the time when it was due. */
  #unanswered: { id: number; sentAt: number; dueAt?: number }[] = [];
  /** What was wrong with the bot's last answer, which may explain a miss. */
  #clue: string | undefined;
  #lastAnswerMs = 0;
  #turn: OpenTurn | undefined;

  constructor(seat: Seat, start: Start, clock: MatchClock, time: Time, notebook: Notebook) {
    this.#seat = seat;
    this.#start = start;
    this.#clock = clock;
    this.#time = time;
    this.#notebook = notebook;
    this.#bankMs = clock.bankMs;
    this.#graceMs = clock.graceMs;
    this.#startupMs = clock.startupMs;
    seat.on("answer", (answer) => this.#hear(answer));
    seat.on("mistake", (why) => {
      this.#clue = why;
    });
    seat.on("arrive", () => this.#welcome());
    seat.on("drop", () => {
      this.#droppedAt = time.now();
      this.#arm();
    });
    seat.on("delay", (ms) => this.#pending?.sent && excuse(this.#pending, ms));
    seat.on("exit", (why) => {
      this.#exit = why;
      this.#miss();
    });
    if (seat.isConnected()) this.#greet();
  }

  restore(bankMs: number): void {
    this.#bankMs = bankMs;
  }

  /** While play is paused, a dropped seat holds its round at no cost to its grace. */
  hold(holding: boolean): void {
    if (this.#holding && this.#droppedAt !== undefined && this.#turn) this.#turn.startedAt = this.#time.now();
    this.#holding = holding;
    this.#arm();
  }

  /** Sends the turn, and resolves when the round need wait no longer for this seat. */
  open(round: number, view: unknown): Promise<void> {
    return new Promise((release) => {
      const lagMs = Math.min(this.#seat.roundTripMs(), this.#clock.lagCapMs);
      const freeMs = this.#clock.deadlineMs + this.#startupMs + lagMs;
      const awaited = !this.#seat.timed || this.#misses < PATIENCE;
      this.#startupMs = 0;
      const [startedAt, stalledMs] = [this.#time.now(), this.#time.stalledMs ?? 0];
      this.#turn = { round, view, startedAt, stalledMs, freeMs, awaited, sent: false, release };
      if (this.#exit !== undefined) return this.#miss();
      this.#offer();
      if (this.#pending) this.#seat.setClock(true);
      // The time it takes to write a large view is the server's.
      if (this.#seat.timed) excuse(this.#turn, this.#time.now() - startedAt);
      this.#arm();
      if (!awaited) release();
    });
  }

  close(): TakenTurn {
    this.#miss();
    const taken = this.#turn!.taken!;
    this.#turn = undefined;
    return taken;
  }

  /** For a round in which the seat has no turn. The receipt has the bank, as a match resumes from its receipts. */
  pass(): TakenTurn {
    return { receipt: { status: "out", tookMs: 0, allowedMs: 0, bankMs: this.#bankMs } };
  }

  /** Ends the open turn, if any, since the match is called off. */
  abandon(): void {
    this.#miss();
  }

  get #pending(): OpenTurn | undefined {
    return this.#turn?.taken ? undefined : this.#turn;
  }

  #greet(): void {
    this.#seat.send(this.#greeted ? { ...this.#start, resumed: true } : this.#start);
    this.#greeted = true;
  }

  #offer(): void {
    const turn = this.#pending;
    const id = (turn?.round ?? 0) + 1;
    if (!turn || this.#unanswered.at(-1)?.id === id || !this.#seat.isConnected() || this.#isBehind()) return;
    turn.sent = true;
    this.#unanswered.push({ id, sentAt: this.#time.now() });
    // The oldest stay, as a bot that is behind answers those next.
    if (this.#unanswered.length > 2 * PATIENCE) this.#unanswered.splice(PATIENCE, 1);
    const { round, view } = turn;
    this.#notebook.turnTo(round);
    this.#seat.send({ type: "turn", id, round, deadlineMs: this.#clock.deadlineMs, bankMs: this.#bankMs, view });
  }

  /** A bot that ignores turns still gets them; one that is slow to work through them gets them no faster than it does. */
  #isBehind(): boolean {
    if (this.#unanswered.length < PATIENCE) return false;
    return this.#time.now() - this.#unanswered.at(-1)!.sentAt < this.#lastAnswerMs || !this.#seat.isReading();
  }

  #arm(): void {
    const turn = this.#pending;
    if (!turn) return;
    turn.cancelTimer?.();
    const dueAt = this.#droppedAt !== undefined && this.#holding ? Infinity : this.#dueAt(turn);
    if (dueAt < Infinity) turn.cancelTimer = this.#time.at(dueAt, () => this.#expire(turn));
  }

  #dueAt({ startedAt, freeMs }: OpenTurn): number {
    if (this.#droppedAt !== undefined) return Math.max(this.#droppedAt, startedAt) + this.#graceMs;
    return startedAt + (this.#seat.timed ? freeMs + this.#bankMs : this.#seat.hungAfterMs);
  }

  #expire(turn: OpenTurn): void {
    const caughtUp = this.#seat.catchUp();
    if (!caughtUp) return this.#miss();
    const judge = () => (this.#dueAt(turn) <= this.#time.now() ? this.#miss() : this.#arm());
    let isCancelled = false;
    turn.cancelTimer = () => {
      isCancelled = true;
    };
    caughtUp.then(() => isCancelled || judge());
  }

  #welcome(): void {
    const free = this.#holding || !this.#greeted;
    this.#droppedAt = undefined;
    this.#exit = undefined;
    this.#misses = 0;
    this.#unanswered = [];
    this.#clue = undefined;
    this.#greet();
    this.#offer();
    const turn = this.#pending;
    if (turn) {
      // The turn starts afresh. Grace pays for that, or reconnecting would be a way to gain time.
      const lostMs = this.#time.now() - turn.startedAt;
      const excusedMs = free ? lostMs : Math.min(lostMs, this.#graceMs);
      if (!free) this.#graceMs -= excusedMs;
      turn.startedAt += excusedMs;
    }
    this.#arm();
  }

  #hear(answer: SeatAnswer): void {
    this.#misses = 0;
    const answered = this.#unanswered.find(({ id }) => id === answer.id);
    if (answered) this.#lastAnswerMs = this.#time.now() - answered.sentAt;
    const lateMs = answered?.dueAt === undefined ? 0 : Math.ceil(this.#time.now() - answered.dueAt);
    if (answered) this.#clue = lateMs > 0 ? `Its answer to round ${answer.id - 1} came ${lateMs} ms late.` : undefined;
    this.#notebook.answered(answer.id - 1, answer, lateMs);
    if (answer.id <= (this.#unanswered.at(-1)?.id ?? 0)) {
      this.#unanswered = this.#unanswered.filter(({ id }) => id > answer.id);
    }
    const turn = this.#pending;
    if (!turn?.sent || answer.id !== turn.round + 1) this.#offer();
    else if (answer.stopped === undefined) this.#take(turn, { status: "ok" }, answer);
    else this.#take(turn, { status: "late", fault: answer.stopped }, answer);
  }

  #miss(): void {
    const turn = this.#pending;
    if (!turn) return;
    this.#misses++;
    const absence = this.#absence(turn);
    const cause = absence ?? `no answer came within ${Math.round(turn.freeMs + this.#bankMs)} ms`;
    const isThere = this.#exit === undefined && this.#seat.isConnected();
    const fault = [`${cause}.`, (isThere && this.#clue) || this.#seat.hint()].filter(Boolean).join(" ");
    const sent = this.#unanswered.at(-1);
    if (sent?.id === turn.round + 1) sent.dueAt = turn.startedAt + turn.freeMs + this.#bankMs;
    if (this.#droppedAt !== undefined && turn.awaited) this.#graceMs = 0;
    this.#take(turn, { status: absence ? "absent" : "late", fault });
  }

  #absence(turn: OpenTurn): string | undefined {
    if (this.#exit !== undefined) return this.#exit;
    if (!this.#seat.isConnected()) return "the bot is not connected";
    if (!turn.awaited) return `not waited for after ${PATIENCE} misses in a row`;
    return turn.sent ? undefined : "the bot has not yet answered its earlier turns";
  }

  #take(turn: OpenTurn, { status, fault }: Pick<Receipt, "status" | "fault">, answer?: SeatAnswer): void {
    const tookMs = this.#time.now() - turn.startedAt;
    this.#seat.setClock(false);
    const allowedMs = this.#seat.timed ? turn.freeMs + this.#bankMs : 0;
    if (this.#seat.timed && status !== "absent" && tookMs > turn.freeMs) {
      this.#bankMs = Math.max(0, Math.floor(allowedMs - tookMs));
    }
    const receipt: Receipt = { status, tookMs: tenths(tookMs), allowedMs: tenths(allowedMs), bankMs: this.#bankMs };
    const stalledMs = Math.round((this.#time.stalledMs ?? 0) - turn.stalledMs);
    if (this.#seat.timed && stalledMs > 0) receipt.stalledMs = stalledMs;
    if (fault !== undefined) receipt.fault = fault;
    if (answer?.budget) receipt.budget = answer.budget;
    if (!turn.sent) receipt.withheld = true;
    turn.taken = answer ? { receipt, answer } : { receipt };
    turn.cancelTimer?.();
    turn.release();
  }
}

/** Stops a turn's clock for time that was the server's. */
function excuse(turn: OpenTurn, ms: number): void {
  turn.startedAt += ms;
  if (ms > STALL_MS) turn.stalledMs -= ms;
}

const tenths = (ms: number) => Math.round(ms * 10) / 10;
