import type { SeatOutcome } from "../ranks.ts";
import type { SeatBot } from "./views.ts";

// What pages and the server both know of challenges and bosses.

/** A boss is beaten by so many `wins` in one attempt of at most so many `matches`. */
export const BOSS_RULE = { wins: 15, matches: 20 };

/** For each entrant. `open` is of both kinds together, and the other two are for any one hour. */
export const CHALLENGE_QUOTA = { open: 5, challenges: 30, attempts: 10 };

/** For the challenger. `open` is a match that has not ended. */
export type ChallengeOutcome = SeatOutcome | "open" | "void";

export type ChallengeMatch = { id: string; outcome: ChallengeOutcome };

/** `ended` is neither beaten nor lost: it was called off, or a ruling took a win away. */
export type AttemptView = {
  status: "open" | "won" | "lost" | "ended";
  at: string;
  bot: SeatBot;
  wins: number;
  matches: ChallengeMatch[];
  /** Why it stands still, or why it was called off. */
  note?: string;
};

/** `beaten` is the first attempt that beat it. */
export type BossView = { name: string; hint?: string; beaten?: AttemptView; latest?: AttemptView };

/** `nextAt` is when there will be one more, unless none has been used. */
export type Allowance = { left: number; nextAt?: string };

export type ChallengesView = {
  /** Whether others may challenge this entrant. */
  accepts: boolean;
  quota: Record<keyof typeof CHALLENGE_QUOTA, Allowance>;
  /** The names of the public maps. */
  maps: string[];
  /** Weakest first. */
  bosses: BossView[];
};
