import type { BotCode } from "../../../shared/code/bot-code.ts";
import { isRobotCode } from "../../../shared/code/robot-player.ts";

/** The caps that differ between programs. */
export type Caps = {
  /** Its address space, which holds its interpreter and its libraries too. */
  memoryMb: number;
  threads: number;
  /** What is set aside for its page tables, its pipes, its threads and Bubblewrap. */
  kernelMb: number;
  /** How a JVM divides that space. By default it reserves gigabytes. */
  javaFlags: readonly string[];
};

export const USUAL_CAPS: Caps = {
  ...{ memoryMb: 768, threads: 64, kernelMb: 40 },
  javaFlags: ["-Xmx256m", "-XX:ReservedCodeCacheSize=48m", "-XX:CompressedClassSpaceSize=32m"],
};

/**
 * For a RobotPlayer, each of whose robots has a thread and its own copy of the classes. All the parts fit in the address
 * space when they are full, as a JVM that is refused more of that ends at once.
 */
const ROBOT_CAPS: Caps = {
  ...{ memoryMb: 2048, threads: 512, kernelMb: 56 },
  javaFlags: ["-Xmx512m", "-Xmn64m", "-XX:CompressedClassSpaceSize=64m", "-XX:MaxMetaspaceSize=512m"],
};

export const capsOf = (code: BotCode) => (isRobotCode(code) ? ROBOT_CAPS : USUAL_CAPS);

export const OPEN_FILES = 64;

/** What it can write, all of it in a /tmp of its own. */
export const DISK_MB = 16;
export const DISK_FILES = 1000;

/** What a probe is told, so that it can try to pass each. */
export const PROBED_CAPS = [USUAL_CAPS.memoryMb, USUAL_CAPS.threads, DISK_MB].map(String);

/** The kernel's record of its memory, which the address space does not count. A usual bot's is under 2 MB. */
export const PAGE_TABLES_MB = 16;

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
