import type { GameSchemas } from "../../../../shared/event/views.ts";
import { games } from "../../../../shared/games/index.ts";
import { api, served } from "../../app/api.ts";
import { whenReachable } from "../../app/retry.ts";
import type { Question } from "./serve.ts";
import type { Place, Service, Subject } from "./service.ts";

type Answer<Ask extends keyof Service> = ReturnType<Service[Ask]>;

/** The page's side of a language's worker, which is fetched when it is first wanted and ends with `signal`. */
export class Assistant {
  isReady = false;
  readonly #open: () => Promise<Worker>;
  readonly #waiting = new Map<number, (answer: never) => void>();
  #worker: Promise<Worker | undefined> | undefined;
  #lastId = 0;

  constructor(url: string, game: string, signal: AbortSignal) {
    this.#open = () =>
      whenReachable(signal, async () => {
        const schemas = Object.hasOwn(games, game) ? undefined : await api<GameSchemas>(`games/${game}/schemas`);
        const attempt = () => startWorker(url, { game, schemas }, signal);
        // A worker does not say whether it was the server or its own code that failed.
        return attempt().catch(() => served(url).then(attempt));
      });
  }

  start(): Promise<Worker | undefined> {
    this.#worker ??= this.#open().then(
      (worker) => {
        worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data.answer as never);
        this.isReady = true;
        return worker;
      },
      () => undefined,
    );
    return this.#worker;
  }

  /** It waits for the worker. Of the questions that were asked meanwhile, only the last is still of use. */
  async ask<Ask extends keyof Service>(ask: Ask, place: Place): Promise<Answer<Ask> | undefined> {
    const [id, wasReady] = [++this.#lastId, this.isReady];
    const worker = await this.start();
    if (!worker || (!wasReady && id < this.#lastId)) return undefined;
    worker.postMessage({ id, ask, place } satisfies Question);
    return new Promise<Answer<Ask>>((resolve) => this.#waiting.set(id, resolve)).finally(() =>
      this.#waiting.delete(id),
    );
  }
}

function startWorker(url: string, subject: Subject, signal: AbortSignal): Promise<Worker> {
  signal.throwIfAborted();
  const worker = new Worker(url);
  signal.addEventListener("abort", () => worker.terminate());
  worker.postMessage(subject);
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => {
      worker.terminate();
      reject(new Error("The worker did not start."));
    };
  });
}
