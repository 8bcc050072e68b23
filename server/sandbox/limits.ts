import { MB } from "../../shared/sizes.ts";

export { MB };

// Budgets are in milliseconds of the bot's own clock, which runs on its count. Each runtime says how much 1 ms is.

/** A turn's budget, and the most that a game can scale it to. The organiser's factor applies to both. */
export const TURN_MS = 300;
export const MOST_TURN_MS = 600;

/** The budget for loading, which the organiser's factor can raise but not lower. */
export const LOAD_MS = 3000;

/** Compiling is not counted. What passed the check has far longer in a match, which may be on a slower machine. */
export const COMPILE_MS = { check: 15_000, match: 300_000 };

/** After this many stopped turns in a row, the bot idles for the rest of the match. */
export const STOPS_ALLOWED = 5;

/** The most characters that a bot can log in a turn. */
export const LOG_LIMIT = 4000;

/** What all counted bots of one process may hold together. */
export const POOL_MB = 3072;

/** What a thread holds before its bot has any memory. */
export const THREAD_MB = 10;

/** How long a thread may compute for one request, for each usual budget: twice the slowest count that is known. */
export const WATCHDOG_MS = 1_800_000;
