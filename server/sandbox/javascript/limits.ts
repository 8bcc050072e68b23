export const MEMORY_MB = 64;
export const STACK_BYTES = 1024 * 1024;

/** What is left of the memory beside the engine's own data and stack. */
export const HEAP_BYTES = MEMORY_MB * 1024 * 1024 - 5_333_088;

/** A step is a call or a branch. QuickJS reports them in blocks of this many, which the bot's clocks take for 1 ms. */
export const BLOCK_STEPS = 10_000;

/**
 * For the work of built-in functions, which takes no steps. Stored bots had 2 s for it, and the quickest, such as
 * BigInt products, run 31 billion instructions a second on an AMD EPYC. A larger budget than usual gets more.
 */
export const TURN_INSTRUCTIONS = 100_000_000_000;

/** In instructions: about what the host takes to serve a call, and each character of text that it carries. */
export const HOST_COSTS = { call: 200_000, character: 100 };
