import { once } from "node:events";
import { type IncomingHttpHeaders, type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { MB } from "../../../shared/sizes.ts";

const PATIENCE_MS = 30_000;
/** The least time between two requests for the same thing. */
const REST_MS = 100;
const KEPT_BYTES = 64 * MB;

export type Question = { address: string; method: string; path: string; headers: OutgoingHttpHeaders };
export type Answer = { status: number; headers: IncomingHttpHeaders; body: Buffer };

export async function ask({ address, ...options }: Question): Promise<Answer> {
  const sent = request(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }).end();
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const { connection, "keep-alive": _, "transfer-encoding": __, ...headers } = response.headers;
  return { status: response.statusCode!, headers, body: await buffer(response) };
}

/**
 * Asks `serve` once for all who want the same, so that its work does not grow with a crowd. Each gets an answer that was
 * asked for after they came, or one that may be stored, as those never change while `serve` runs.
 */
export class SharedRequests {
  readonly #kept = new LRUCache<string, Answer>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ body }, key) => body.length + key.length + 1024,
  });
  /** Those that have yet to be sent, and for each the rest after the one before. */
  readonly #next = new Map<string, Promise<Answer>>();
  readonly #resting = new Map<string, Promise<unknown>>();

  async get(question: Question): Promise<Answer> {
    const key = JSON.stringify(question);
    const answer = this.#kept.get(key) ?? this.#next.get(key);
    if (answer) return answer;
    const next = this.#send(key, question);
    this.#next.set(key, next);
    return next;
  }

  async #send(key: string, question: Question): Promise<Answer> {
    await this.#resting.get(key);
    this.#next.delete(key);
    const asked = this.#kept.get(key) ?? ask(question);
    const rested = Promise.allSettled([asked, sleep(REST_MS)]).then(() => this.#resting.delete(key));
    this.#resting.set(key, rested);
    const answer = await asked;
    if (answer.status === 200 && !answer.headers["cache-control"]?.includes("no-store")) this.#kept.set(key, answer);
    return answer;
  }
}
