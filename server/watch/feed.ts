import type { MatchStatus } from "../../shared/event/views.ts";
import type { JournalEntry } from "../../shared/match/journal.ts";
import type { MatchResult } from "../../shared/match/result.ts";
import type { MatchSpec } from "../../shared/match/spec.ts";

/** One match, as far as one audience may know it. Spectator rooms and frame routes read this, never the referee. */
export interface Feed {
  readonly match: string;
  /** It holds the seed, so it stays on the server. */
  readonly spec: MatchSpec;
  status(): MatchStatus;
  /** How many rounds may be known. It only grows. */
  rounds(): number;
  /** The entries from `from` up to, and not including, `to`, which is at most `rounds()`. Ask for a few at a time. */
  entries(from: number, to: number): Promise<JournalEntry[]>;
  /** `null` until the match is over and its end may be known. */
  result(): MatchResult | null;
  /** Why play stands still, such as "The organiser paused play.", or `null`. */
  pause(): string | null;
  /** Calls back after any of the above changed. Returns how to stop. */
  watch(listener: () => void): () => void;
}
