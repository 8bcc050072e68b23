import { readProblem } from "../../../shared/code/problem.ts";
import {
  type Debug,
  LogBuffer,
  MATCH_ERRORS_LIMIT,
  MATCH_NOTES_LIMIT,
  MATCH_PIECE_NOTES_LIMIT,
  type Note,
  readDebug,
} from "../../../shared/match/notes.ts";
import type { Answer, LogPlace } from "../../../shared/protocol/bot.ts";
import type { Time } from "./time.ts";

/** How long output waits for the late answer that would show it to be of an earlier round. */
const HOLD_MS = 5000;

/** Gathers what one bot says, within the limits, and files it under the round that the bot was working on. */
export class Notebook {
  readonly #seat: number;
  readonly #time: Time;
  /** The rounds of the latest turn that was sent, and of the latest that was answered. */
  #round = 0;
  #answered = -1;
  /** The rounds of the turns that the bot may still be working on, oldest first. */
  readonly #owed = new Set<number>();
  /** Output since the last answer, by the latest turn that the bot had when it wrote. */
  readonly #loose = new Map<number, { log: LogBuffer; since: number }>();
  /** These two are by round. A log is kept when it is emptied, as its limit is for the whole round. */
  readonly #logs = new Map<number, LogBuffer>();
  readonly #pages = new Map<number, Note>();
  #room = MATCH_NOTES_LIMIT;
  #errorRoom = MATCH_ERRORS_LIMIT;
  #pieceRoom = MATCH_PIECE_NOTES_LIMIT;

  constructor(seat: number, time: Time) {
    this.#seat = seat;
    this.#time = time;
  }

  /** The bot is about to be sent its turn of this round, or after the last round, the result. */
  turnTo(round: number): void {
    this.#round = round;
    this.#owed.add(round);
  }

  log(text: string, { round = this.#round, cut }: LogPlace = {}): void {
    if (this.#room <= 0) return;
    const at = Math.min(round, this.#round);
    if (!this.#loose.has(at)) this.#loose.set(at, { log: new LogBuffer(), since: this.#time.now() });
    this.#loose.get(at)!.log.add({ text, cut });
  }

  /** An answer claims all that the bot has written since it was sent that turn. */
  answered(round: number, { debug, error }: Pick<Answer, "debug" | "error">, lateMs: number): void {
    if (!(Number.isInteger(round) && round > this.#answered && round <= this.#round)) return;
    this.#answered = round;
    for (const owed of this.#owed) {
      if (owed > round) break;
      this.#owed.delete(owed);
    }
    for (const at of this.#loose.keys()) this.#file(at, Math.min(at, round));
    if (debug != null && (this.#room > 0 || this.#pieceRoom > 0)) this.#page(round).debug = readDebug(debug);
    this.#keepError(round, error);
    if (lateMs > 0) this.#page(round).lateMs = lateMs;
  }

  /** The bot has a problem that comes with no answer. */
  troubled(error: unknown): void {
    const [oldest = this.#round] = this.#owed;
    this.#keepError(oldest, error);
  }

  /** What is new since the last call. A note may add to one of an earlier round. */
  takeNotes({ isLast = false } = {}): Note[] {
    for (const [at, { since }] of this.#loose) {
      const [oldest = at] = this.#owed;
      if (isLast || at <= oldest || this.#time.now() - since >= HOLD_MS) this.#file(at, at);
    }
    if (this.#pages.size === 0) return [];
    const notes = [...this.#pages.values()].flatMap((page) => this.#finish(page));
    this.#pages.clear();
    return notes.sort((a, b) => a.round - b.round);
  }

  #keepError(round: number, error: unknown): void {
    const problem = readProblem(error);
    if (!problem) return;
    Object.assign(this.#page(round), this.#errorRoom > 0 ? { error: problem } : { failed: true });
    this.#errorRoom -= JSON.stringify(problem).length;
  }

  #file(at: number, round: number): void {
    if (!this.#logs.has(round)) this.#logs.set(round, new LogBuffer());
    this.#logs.get(round)!.add(this.#loose.get(at)!.log.take());
    this.#loose.delete(at);
    this.#page(round);
  }

  #page(round: number): Note {
    if (!this.#pages.has(round)) this.#pages.set(round, { round, seat: this.#seat });
    return this.#pages.get(round)!;
  }

  #finish({ debug, ...page }: Note): Note | [] {
    const { pieces, ...general }: Debug = debug ?? {};
    const note = this.#withText(page, debug && general);
    if (pieces && this.#pieceRoom > 0) this.#addPieces(note, pieces);
    return note.debug || note.log || note.lateMs || note.error || note.failed ? note : [];
  }

  #withText(page: Note, debug: Debug | undefined): Note {
    const log = this.#logs.get(page.round)?.takeMarked();
    if (this.#room <= 0 || (!log && !debug)) return page;
    const note = { ...page, ...(debug && { debug }), ...(log && { log }) };
    this.#room -= JSON.stringify(note).length;
    if (this.#room > 0) return note;
    return { ...page, log: `No more is kept: a match has room for ${MATCH_NOTES_LIMIT} characters of notes.\n` };
  }

  #addPieces(note: Note, pieces: NonNullable<Debug["pieces"]>): void {
    this.#pieceRoom -= JSON.stringify(pieces).length;
    const full = `No more notes of pieces are kept: a match has room for ${MATCH_PIECE_NOTES_LIMIT} characters of them.\n`;
    if (this.#pieceRoom > 0) note.debug = { ...note.debug, pieces };
    else note.log = `${note.log ?? ""}${full}`;
  }
}
