import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import { MB } from "../../shared/sizes.ts";
import type { Steps } from "../../shared/steps.ts";

const MOST_ANSWERS = 1000;
const MOST_BYTES = 32 * MB;
/** An answer that nobody asks for is kept up to date for this long. A page that still shows it then asks again. */
const LEASE_MS = 120_000;

/** One answer as JSON, for all who ask the same. Its stamp differs whenever the answer or the question does. */
export class SharedAnswer {
  readonly json: string;
  readonly stamp: string;
  #gzipped: Promise<Buffer> | undefined;

  constructor(question: string, answer: unknown) {
    this.json = JSON.stringify(answer);
    this.stamp = createHash("sha256").update(`${question}\n`).update(this.json).digest("base64url").slice(0, 12);
  }

  get gzipped(): Promise<Buffer> {
    this.#gzipped ??= promisify(gzip)(this.json);
    return this.#gzipped;
  }
}

type Held = { query(): unknown; answer: SharedAnswer };

/** The public answers that pages have open. Each is worked out once for all of them, and again for each edition. */
export class SharedAnswers {
  readonly #held = new LRUCache<string, Held>({
    max: MOST_ANSWERS,
    maxSize: MOST_BYTES,
    sizeCalculation: ({ answer }, question) => question.length + answer.json.length,
    ttl: LEASE_MS,
    updateAgeOnGet: true,
  });

  get(question: string, query: () => unknown): SharedAnswer {
    const held = this.#held.get(question) ?? { query, answer: new SharedAnswer(question, query()) };
    this.#held.set(question, held);
    return held.answer;
  }

  /** In an order that asking does not change, as each move would be a patch. */
  stamps(): string[] {
    return [...this.#held.values()].map(({ answer }) => answer.stamp).sort();
  }

  *refresh(): Steps<void> {
    for (const [question, { query, answer: before }] of [...this.#held]) {
      try {
        const answer = new SharedAnswer(question, query());
        if (answer.stamp !== before.stamp) this.#held.set(question, { query, answer }, { noUpdateTTL: true });
      } catch {
        // Such as after a rename. Those who ask again are told why.
        this.#held.delete(question);
      }
      yield;
    }
  }

  clear(): void {
    this.#held.clear();
  }
}
