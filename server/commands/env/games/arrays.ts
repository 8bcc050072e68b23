/**
 * A game's views as arrays, and its actions as numbers. It reads only what a seat is sent. ringside.py has the same
 * in plain Python, for the bot that a trained policy becomes, and a test holds the two together.
 */
export type Arrays<View = unknown, Setup = unknown> = {
  /** An observation's values lie between `low` and 1. */
  layout: { shape: number[]; dtype: "uint8" | "float32"; low: number; actions: number };
  /** Of one observation. */
  bytes: number;
  /** These two write at `at`, where all is 0. */
  observe(view: View, setup: Setup, into: Uint8Array, at: number): void;
  mask(view: View, setup: Setup, into: Uint8Array, at: number): void;
  actionAt(index: number, view: View): unknown;
};
