import { inflateRawSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { InputError } from "../../../shared/errors.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import { MB } from "../../../shared/sizes.ts";
import { LingeringThread } from "../../lingering-thread.ts";

const PAGE_ROUNDS = 20;
const PAGE_OVERHEAD_BYTES = 256;
const KEPT_BYTES = 32 * MB;

const thread = new LingeringThread("dist/server/event/replays/unpack-thread.js", { workerData: PAGE_ROUNDS });
const inTurn = pLimit(1);

type Reply = { pages: Uint8Array[] } | { refusal: string };

/**
 * Reads any rounds of a replay. A file can only be unpacked whole, which takes a hundred times its size and up to seconds.
 * So a thread does one at a time, and what is kept is small pages that are each deflated.
 */
export class UnpackedJournals {
  readonly #kept: LRUCache<string, Uint8Array[]>;
  readonly #coming = new Map<string, Promise<Uint8Array[]>>();

  constructor(maxSize = KEPT_BYTES) {
    const bytesOf = (pages: Uint8Array[]) => pages.reduce((sum, { length }) => sum + length + PAGE_OVERHEAD_BYTES, 1);
    // One that is too large is kept alone, or each of its pages would unpack it again.
    this.#kept = new LRUCache({ maxSize, sizeCalculation: (pages) => Math.min(maxSize, bytesOf(pages)) });
  }

  /** `readFile` is called only when its turn has come, and gives `undefined` if there is no such replay. */
  async entries(id: string, readFile: () => Uint8Array | undefined, from: number, to: number): Promise<JournalEntry[]> {
    const pages = this.#kept.get(id) ?? (await (this.#coming.get(id) ?? this.#unpack(id, readFile)));
    const first = Math.floor(from / PAGE_ROUNDS);
    return pages
      .slice(first, Math.ceil(to / PAGE_ROUNDS))
      .flatMap((page): JournalEntry[] => JSON.parse(inflateRawSync(page).toString()))
      .filter(({ round }) => round >= from && round < to);
  }

  #unpack(id: string, readFile: () => Uint8Array | undefined): Promise<Uint8Array[]> {
    const coming = inTurn(async () => {
      const file = readFile();
      if (!file) return [];
      const pages = await onThread(file);
      this.#kept.set(id, pages);
      return pages;
    }).finally(() => this.#coming.delete(id));
    this.#coming.set(id, coming);
    return coming;
  }
}

async function onThread(file: Uint8Array): Promise<Uint8Array[]> {
  const reply = await thread.ask<Reply>(file).catch((error) => {
    if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new InputError("The server has too little memory to show this match; download its replay.");
  });
  if ("refusal" in reply) throw new InputError(reply.refusal);
  return reply.pages;
}
