import type { Standing } from "../games/game.ts";
import type { Receipt } from "../match/journal.ts";
import type { MatchResult } from "../match/result.ts";
import type { Shape } from "./shape.ts";

/** A match as `round` is about to be played. The events and receipts are those of the round before, which led here. */
export type Frame = {
  round: number;
  scene: unknown;
  events: unknown[];
  standings: Standing[];
  receipts: FrameReceipt[];
  /** Only in a game with turns: the seats that have one in `round`. */
  toMove?: number[];
};

export type FrameReceipt = Pick<Receipt, "status" | "tookMs" | "allowedMs" | "bankMs"> & {
  stalledMs: number;
  budget: { used: number; allowed: number } | null;
  /** What the bot was told was wrong, with its answer or a part of it, or "". */
  fault: string;
  /** The `kind` of that fault, or "". */
  faultKind: string;
};

/** What a viewer needs before the first frame. All of it is public from a match's start. */
export type Header = {
  game: string;
  rulesVersion: number;
  title: string;
  hiddenInformation: boolean;
  players: string[];
  seedHash: string;
  roundLimit: number;
  /** How long a round is shown at normal speed. */
  paceMs: number;
  /** How many times the usual budget each counted bot has. Left out: 1. */
  budgetFactor?: number;
  /** Of a frame. */
  shape: Shape;
};

/** Where a match stands for its audience. */
export type Progress = {
  status: "queued" | "running" | "finished" | "void";
  /** How many may be seen so far. */
  frames: number;
  pause: string | null;
  result: MatchResult | null;
};

export const isOver = ({ status }: Progress) => status === "finished" || status === "void";

export const finishedWith = (result: MatchResult): Progress => ({
  status: "finished",
  frames: result.rounds + 1,
  pause: null,
  result,
});

/** Earlier frames travel in chunks of this many, each starting at a multiple of it. */
export const CHUNK_FRAMES = 200;

/** A whole frame, then a delta to each next one. */
export type Chunk = [Frame, ...unknown[]];
