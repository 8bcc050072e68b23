// What `match --open` sends to its page, in lists. A page that comes late is first sent all of the match on show.
import type { JournalEntry } from "../match/journal.ts";
import type { Note } from "../match/notes.ts";
import type { MatchResult } from "../match/result.ts";
import type { MatchSpec } from "../match/spec.ts";
import type { Frame, Header } from "./frame.ts";

/** What came of the last save. The terminal has the same sentences. */
export type WatchReport = {
  status: string;
  /** How the match differs from the one before it. With no `round`, it does not. */
  difference?: { round?: number; words: string };
  outcome?: string;
  /** Why the match could not be played. */
  problem?: string;
};

export type MatchStart = {
  type: "start";
  header: Header;
  spec: MatchSpec;
  frame: Frame;
  /** The seats that are not the house's. */
  ownSeats: number[];
  file: string | null;
};

export type ToWorkbench =
  | MatchStart
  /** `delta` leads from the last frame to the next. */
  | { type: "round"; entry: JournalEntry; delta: unknown }
  | { type: "note"; note: Note }
  /** A match that was cut short has no result. */
  | { type: "end"; result: MatchResult | null }
  | { type: "report"; report: WatchReport };
