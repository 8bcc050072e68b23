// How often a bot is given a match that nobody ordered. Every one is kept, so a bot that stays the same plays ever less.

import { MB } from "../sizes.ts";

/** A bot plays at full speed until it has had so many matches, or they have taken so many bytes to keep. */
type Allowance = { matches: number; bytes: number };

export type Tempo = {
  left: Allowance;
  /** How many matches it has had with nothing left. */
  eased: number;
};

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Enough for a rating to settle. */
export const FULL_ALLOWANCE: Allowance = { matches: 100, bytes: 8 * MB };
/** Enough to see how a bot does. */
export const SHORT_ALLOWANCE: Allowance = { matches: 30, bytes: MB };

const FIRST_REST_MS = MINUTE_MS;
const LONGEST_REST_MS = 10 * MINUTE_MS;
/** Where matches are large, the longest rest is longer, so that a settled bot's take no more than this. */
const BYTES_A_DAY = MB;

export const hasSettled = ({ left }: Tempo) => left.matches <= 0 || left.bytes <= 0;

export function afterMatch(tempo: Tempo, bytes: number): Tempo {
  const { left, eased } = tempo;
  if (hasSettled(tempo)) return { left, eased: eased + 1 };
  return { left: { matches: left.matches - 1, bytes: left.bytes - bytes }, eased };
}

/** Allowances do not add up. */
export function quickened({ left, eased }: Tempo, { matches, bytes }: Allowance): Tempo {
  return { left: { matches: Math.max(left.matches, matches), bytes: Math.max(left.bytes, bytes) }, eased };
}

/** After a match of so many bytes. Once a bot has settled, each rest is twice the last, up to the longest. */
export function restMsOf(tempo: Tempo, bytes: number): number {
  if (!hasSettled(tempo)) return 0;
  return Math.min(FIRST_REST_MS * 2 ** tempo.eased, Math.max(LONGEST_REST_MS, (DAY_MS * bytes) / BYTES_A_DAY));
}
