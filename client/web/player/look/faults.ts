import type { FrameReceipt } from "../../../../shared/protocol/frame.ts";
import type { FrameBuffer } from "../frame-buffer.ts";
import type { Notes } from "../notes.ts";

/** Gravest first. Only in a `skipped` turn did the rest of the action stand, and that may be so of an `invalid` one. */
const FAULT_KINDS = ["thrown", "stopped", "late", "absent", "invalid", "skipped"] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

/** What is left out matches everything. */
export type FaultFilter = { seat?: number | undefined; kind?: FaultKind | undefined };

/** A run of the timeline in which every stride holds a fault, of which this is the gravest kind. */
type FaultMark = { from: number; to: number; kind: FaultKind };

export function faultKindOf({ status, budget, faultKind }: FrameReceipt): FaultKind | undefined {
  if (status === "late" && budget) return "stopped";
  return ((status === "ok" || status === "out" ? faultKind : status) || undefined) as FaultKind | undefined;
}

/** Every turn that was lost, in whole or in part, of the frames that have loaded. */
export class Faults {
  /** How many there are, which only grows. */
  total = 0;
  readonly #buffer: FrameBuffer;
  readonly #notes: Notes | undefined;
  /** By seat, and then by round. */
  readonly #kinds: (FaultKind | undefined)[][];
  readonly #counts: Map<FaultKind, number>[];
  #rounds = 0;
  #failuresRead = 0;
  /** Errors of rounds whose frames are still to come, each as its round times the seats plus its seat. */
  readonly #early = new Set<number>();

  constructor(buffer: FrameBuffer, notes: Notes | undefined) {
    this.#buffer = buffer;
    this.#notes = notes;
    this.#kinds = buffer.header.players.map(() => []);
    this.#counts = buffer.header.players.map(() => new Map());
  }

  /** Takes in what has come since the last call. */
  update(): void {
    const seats = this.#kinds.length;
    const failures = this.#notes?.failedTurns ?? [];
    for (; this.#failuresRead < failures.length; this.#failuresRead++) {
      const { round, seat } = failures[this.#failuresRead]!;
      if (round < this.#rounds) this.#add(round, seat, "thrown");
      else this.#early.add(round * seats + seat);
    }
    for (; this.#rounds < this.#buffer.loaded - 1; this.#rounds++) {
      for (const [seat, receipt] of this.#buffer.at(this.#rounds + 1)!.receipts.entries()) {
        this.#add(this.#rounds, seat, faultKindOf(receipt));
        if (this.#early.delete(this.#rounds * seats + seat)) this.#add(this.#rounds, seat, "thrown");
      }
    }
  }

  /** Each seat's kinds, with how often it had them. */
  tally(): { seat: number; kind: FaultKind; count: number }[] {
    return this.#counts.flatMap((counts, seat) =>
      FAULT_KINDS.flatMap((kind) => (counts.has(kind) ? { seat, kind, count: counts.get(kind)! } : [])),
    );
  }

  /** The gravest in a round. */
  at(round: number, filter: FaultFilter): FaultKind | undefined {
    let gravest: FaultKind | undefined;
    for (let seat = 0; seat < this.#kinds.length; seat++) {
      if (seat === (filter.seat ?? seat)) gravest = graver(gravest, this.#kindAt(round, seat, filter));
    }
    return gravest;
  }

  /** Whose that is. */
  seatAt(round: number, filter: FaultFilter): number {
    const kind = this.at(round, filter);
    return filter.seat ?? this.#kinds.findIndex((kinds) => kinds[round] === kind);
  }

  /** The nearest round with a fault, forwards or back. With `leavesRun`, it passes those that only go on from here. */
  next(round: number, way: 1 | -1, filter: FaultFilter, leavesRun = false): number | undefined {
    let at = Math.min(round, this.#rounds) + way;
    const run = leavesRun && this.at(round, filter);
    while (run && this.at(at, filter) === run) at += way;
    for (; at >= 0 && at < this.#rounds; at += way) if (this.at(at, filter)) return at;
    return undefined;
  }

  /** Of the rounds before `until`. There is at most one mark for each `stride` rounds, however many faults there are. */
  marks(until: number, stride: number, filter: FaultFilter): FaultMark[] {
    const marks: FaultMark[] = [];
    const end = this.total > 0 ? Math.min(until, this.#rounds) : 0;
    for (let start = 0; start < end; start += stride) {
      let mark: FaultMark | undefined;
      for (let round = start; round < Math.min(end, start + stride); round++) {
        const kind = this.at(round, filter);
        if (kind) mark = { from: mark?.from ?? round, to: round, kind: graver(mark?.kind, kind)! };
      }
      const last = marks.at(-1);
      if (mark && last?.kind === mark.kind && last.to + 1 === mark.from) last.to = mark.to;
      else if (mark) marks.push(mark);
    }
    return marks;
  }

  #kindAt(round: number, seat: number, filter: FaultFilter): FaultKind | undefined {
    const kind = this.#kinds[seat]![round];
    return kind === (filter.kind ?? kind) ? kind : undefined;
  }

  /** A turn that was stopped or invalid has an error too, and keeps its own kind. */
  #add(round: number, seat: number, kind: FaultKind | undefined): void {
    if (!kind || this.#kinds[seat]![round]) return;
    this.#kinds[seat]![round] = kind;
    this.#counts[seat]!.set(kind, (this.#counts[seat]!.get(kind) ?? 0) + 1);
    this.total++;
  }
}

const graver = (a: FaultKind | undefined, b: FaultKind | undefined) =>
  a && b && FAULT_KINDS.indexOf(b) < FAULT_KINDS.indexOf(a) ? b : (a ?? b);
