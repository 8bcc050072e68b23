import type { Stop } from "../messages.ts";

/** All that lies outside a program and its files. A call may block until the bot's next turn. */
export type World = {
  /** Waits for at least one byte of stdin. */
  read(mostBytes: number): Uint8Array;
  /** How many bytes of stdin are there. */
  available(shouldWait: boolean): number;
  write(stream: "stdout" | "stderr", bytes: Uint8Array): void;
  randomByte(): number;
  /** The instructions that it has run since it started. */
  elapsed(): number;
  /** Its budget is used up. */
  spent(): void;
  /** Whether its memory may be so large. */
  mayHold(totalBytes: number): boolean;
  end(stop: Stop): never;
};
