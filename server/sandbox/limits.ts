/** In bytes of UTF-8. */
export const SOURCE_LIMIT = 256 * 1024;

export const MEMORY_MB = 64;
export const STACK_BYTES = 1024 * 1024;

/** A step is a call or a branch. QuickJS reports them in blocks of this many, which the bot's clocks take for 1 ms. */
export const BLOCK_STEPS = 10_000;

/** A turn's budget, which a game may scale. */
export const TURN_STEPS = 3_000_000;

/** The budget for loading the file, and the most that a turn can get: more could meet the backstop on a slow machine. */
export const MOST_STEPS = 6_000_000;

/** For built-in functions, whose work is not counted. */
export const BACKSTOP_MS = 2000;

/** After this many stopped turns in a row, the bot idles for the rest of the match. */
export const STOPS_ALLOWED = 5;

/** The most characters that a bot can log in a turn. */
export const LOG_LIMIT = 4000;
