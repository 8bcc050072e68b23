/** A jailed program's address space, which holds its interpreter and its libraries too. */
export const MEMORY_MB = 768;

/** The part of that which a Java bot has for its objects. */
export const JAVA_HEAP_MB = 256;

export const THREADS = 64;
export const OPEN_FILES = 64;

/** What it can write, all of it in a /tmp of its own. */
export const DISK_MB = 16;
export const DISK_FILES = 1000;

/** The kernel's record of its memory, which the address space does not count. A usual bot's is under 2 MB. */
export const PAGE_TABLES_MB = 16;

/** What is set aside for those tables, its pipes, its threads and Bubblewrap. */
export const KERNEL_MB = 40;

/** What a bot may print in one turn. */
export const OUTPUT_MB = 4;
export const OUTPUT_LINES = 100_000;

/** How long a compiler may run, and the most that it may print. */
export const COMPILE_MS = 60_000;
export const COMPILED_MB = 24;

/** How long the jail may take to start a program, before any of the bot's code has run. */
export const START_MS = 60_000;

/** How long a new hand-in is watched, to see that it starts. */
export const LOAD_MS = 10_000;

/** The part of the machine's memory that the jailed bots of one process may hold together. */
export const POOL_SHARE = 0.5;
