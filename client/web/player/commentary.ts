import type { Frame, FrameReceipt } from "../../../shared/protocol/frame.ts";
import type { Line, Renderer, Words } from "../renderers/renderer.ts";
import { leaderOf } from "./standings.ts";

/** Something that happened in `round`. `times` counts it with the same lines just before it. */
type CommentaryLine = { round: number; words: Words; key: boolean; times: number; replaces?: CommentaryLine };

/** A lead that swings to and fro is told no more often than this, and repeats further apart are not merged. */
const QUIET_MS = 2000;

const MISSES: Partial<Record<FrameReceipt["status"], string>> = {
  late: " missed the deadline",
  absent: " did not answer",
  invalid: " gave an invalid answer",
};

/** A match in words, for the feed and the timeline's marks. */
export class Commentary {
  readonly lines: CommentaryLine[] = [];
  readonly keyLines: CommentaryLine[] = [];
  /** The rounds in which a new leader was told of. */
  readonly leadChanges = new Set<number>();
  /** The round in which the present leader went ahead. */
  ledSince: number | undefined;
  readonly #renderer: Renderer;
  readonly #quietRounds: number;
  readonly #lastTold = new Map<string, { line: CommentaryLine; time: number }>();
  /** By seat: how many turns it has had. */
  readonly #turns: number[] = [];
  /** For how many rounds in a row the game has told of a move, which is any line that does not merge. */
  #roundsOfMoves = 0;
  /** Whether the seats take turns, or seem to, in a game that has no `toMove`. */
  #isByTurns = false;
  #lastRound = 0;
  #leader: number | undefined;
  #roundsAhead = 0;
  #announced: { seat: number; round: number } | undefined;

  constructor(renderer: Renderer, paceMs: number) {
    this.#renderer = renderer;
    this.#quietRounds = Math.ceil(QUIET_MS / paceMs);
  }

  /** Takes every frame, in order. */
  addFrame(frame: Frame): void {
    const round = frame.round - 1;
    if (round < 0) return;
    this.#lastRound = round;
    for (const [seat, { status }] of frame.receipts.entries()) {
      const miss = MISSES[status];
      this.#turns[seat] = (this.#turns[seat] ?? 0) + +(status !== "out");
      if (miss) this.#add(round, { words: [{ seat }, miss], merge: true }, this.#turns[seat]);
    }
    const lines = frame.events.flatMap((event) => this.#renderer.describe(event) || []);
    for (const line of lines) this.#add(round, line);
    this.#roundsOfMoves = lines.some(({ merge }) => !merge) ? this.#roundsOfMoves + 1 : 0;
    this.#isByTurns = frame.toMove !== undefined || this.#roundsOfMoves > frame.standings.length;
    this.#followLead(round, frame);
  }

  /** The match is over, so a change of lead that was kept quiet can wait no longer. After a move, the result tells it. */
  close(): void {
    if (!this.#isByTurns && this.#leader !== undefined && this.#announced?.seat !== this.#leader)
      this.#announce(this.#lastRound, this.#leader);
  }

  /** The last lines of the rounds before `round`, newest first, with repeats merged. */
  latest(round: number, count: number): CommentaryLine[] {
    const shown: CommentaryLine[] = [];
    const merged = new Set<CommentaryLine | undefined>();
    let index = this.lines.findLastIndex((line) => line.round < round);
    for (; index >= 0 && shown.length < count; index--) {
      const line = this.lines[index]!;
      if (!merged.delete(line)) shown.push(line);
      merged.add(line.replaces);
    }
    return shown;
  }

  #followLead(round: number, frame: Frame): void {
    const seat = leaderOf(frame);
    this.#roundsAhead = seat === undefined ? 0 : seat === this.#leader ? this.#roundsAhead + 1 : 1;
    if (seat === undefined) return;
    if (seat !== this.#leader) this.ledSince = round;
    this.#leader = seat;
    // Whoever has just moved is often ahead. That is news only once the others have had two replies each.
    if (this.#isByTurns && this.#roundsAhead < 2 * frame.standings.length) return;
    const last = this.#announced;
    if (last && (last.seat === seat || round - last.round < this.#quietRounds)) return;
    this.#announce(round, seat);
  }

  #announce(round: number, seat: number): void {
    this.#announced = { seat, round };
    this.leadChanges.add(round);
    this.#add(round, { words: [{ seat }, this.#isByTurns ? " holds the lead" : " takes the lead"], key: true });
  }

  /** Misses are close in `time` by their seat's own turns, however long it waits between them. */
  #add(round: number, { words, key = false, merge }: Line, time = round): void {
    const text = JSON.stringify(words);
    const before = this.#lastTold.get(text);
    const replaces = merge && before && time - before.time <= this.#quietRounds ? before.line : undefined;
    const line = { round, words, key, times: (replaces?.times ?? 0) + 1, ...(replaces && { replaces }) };
    if (merge) this.#lastTold.set(text, { line, time });
    this.lines.push(line);
    if (key) this.keyLines.push(line);
  }
}
