import type { Frame, FrameReceipt } from "../../../shared/protocol/frame.ts";
import type { Renderer, Words } from "../renderers/renderer.ts";
import { leaderOf } from "./standings.ts";

/** Something that happened in `round`. `times` counts it with the same lines just before it. */
export type CommentaryLine = { round: number; words: Words; key: boolean; times: number; replaces?: CommentaryLine };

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
  readonly #lastTold = new Map<string, CommentaryLine>();
  #lastRound = 0;
  #leader: number | undefined;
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
      if (miss) this.#add(round, [{ seat }, miss], false);
    }
    for (const event of frame.events) {
      const line = this.#renderer.describe(event);
      if (line) this.#add(round, line.words, line.key ?? false);
    }
    this.#followLead(round, frame);
  }

  /** The match is over, so a change of lead that was kept quiet can wait no longer. */
  close(): void {
    if (this.#leader !== undefined && this.#announced?.seat !== this.#leader)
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
    if (seat === undefined) return;
    if (seat !== this.#leader) this.ledSince = round;
    this.#leader = seat;
    const last = this.#announced;
    if (last && (last.seat === seat || round - last.round < this.#quietRounds)) return;
    this.#announce(round, seat);
  }

  #announce(round: number, seat: number): void {
    this.#announced = { seat, round };
    this.leadChanges.add(round);
    this.#add(round, [{ seat }, " takes the lead"], true);
  }

  #add(round: number, words: Words, key: boolean): void {
    const text = JSON.stringify(words);
    const before = this.#lastTold.get(text);
    const replaces = before && round - before.round <= this.#quietRounds ? before : undefined;
    const line = { round, words, key, times: (replaces?.times ?? 0) + 1, ...(replaces && { replaces }) };
    this.#lastTold.set(text, line);
    this.lines.push(line);
    if (key) this.keyLines.push(line);
  }
}
