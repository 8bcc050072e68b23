export const MEMORY_MB = 64;
export const STACK_BYTES = 1024 * 1024;

/** A step is a call or a branch. QuickJS reports them in blocks of this many, which the bot's clocks take for 1 ms. */
export const BLOCK_STEPS = 10_000;
