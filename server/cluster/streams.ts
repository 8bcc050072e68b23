import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import type { JournalEntry } from "../../shared/match/journal.ts";
import { newToken } from "../secrets.ts";
import type { Message, Reports } from "./protocol.ts";

const REPORTS_KEY = "ringside:reports";
const PAGE_ROUNDS = 20;
/** A stream of rounds outlives a killed `serve` by this long. */
const KEPT_SECONDS = 60;

type PlacedReport = [stay: string, placement: number, report: Message<Reports>];

export const addReport = (redis: Redis, report: PlacedReport) =>
  redis.xadd(REPORTS_KEY, "*", "report", JSON.stringify(report));

/** Takes every report off the stream, in order and for ever, on a connection of its own. */
export async function takeReports(redis: Redis, take: (report: PlacedReport) => void): Promise<never> {
  const reader = redis.duplicate().on("error", () => {});
  const taken: string[] = [];
  for (;;) {
    const found = await reader
      .xread("COUNT", 32, "BLOCK", 1000, "STREAMS", REPORTS_KEY, taken.at(-1) ?? 0)
      .catch(() => sleep(1000, null));
    for (const [id, [, text]] of found?.[0]?.[1] ?? []) {
      taken.push(id);
      // Each by itself, so that one that throws loses no other.
      queueMicrotask(() => take(JSON.parse(text!)));
    }
    // Deleting each at once would double the commands.
    if (taken.length > (found ? 100 : 0)) reader.xdel(REPORTS_KEY, ...taken.splice(0));
  }
}

/** Rounds on their way from `serve` to any number of workers. An entry's id is its round plus one. */
export class RoundStream {
  readonly key = `ringside:rounds:${newToken()}`;
  length = 0;
  readonly #redis: Redis;
  #keeping: NodeJS.Timeout | undefined;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#keeping = setInterval(() => redis.expire(this.key, KEPT_SECONDS), KEPT_SECONDS * 250);
  }

  close(): void {
    clearInterval(this.#keeping);
    this.#keeping = undefined;
    this.#redis.unlink(this.key);
  }

  /** A page waits for the one before, so a long journal holds up nothing else. */
  async extendTo(rounds: number, read: (from: number, to: number) => JournalEntry[] | Promise<JournalEntry[]>) {
    while (this.length < rounds && this.#keeping) {
      const entries = await read(this.length, Math.min(rounds, this.length + PAGE_ROUNDS));
      if (entries.length === 0) throw new Error("The journal has been erased.");
      const added = entries.map((entry) => this.#redis.xadd(this.key, entry.round + 1, "entry", JSON.stringify(entry)));
      await Promise.all([...added, this.#redis.expire(this.key, KEPT_SECONDS)]);
      this.length += entries.length;
    }
  }
}

export async function readRounds(redis: Redis, key: string, from: number, to: number): Promise<JournalEntry[]> {
  const entries: JournalEntry[] = [];
  while (from + entries.length < to) {
    const page = await redis.xrange(key, from + entries.length + 1, to, "COUNT", PAGE_ROUNDS);
    if (page.length === 0) throw new Error("Redis no longer has the match's rounds.");
    for (const [, [, text]] of page) entries.push(JSON.parse(text!));
  }
  return entries;
}
