import { once } from "node:events";
import { Worker, type WorkerOptions } from "node:worker_threads";
import { packagePath } from "./paths.ts";

/** A thread takes longer to start than a small job does, and jobs come together. But it keeps its memory until it ends. */
const LINGER_MS = 5000;

/** A thread that answers each message with one. It is started when it is needed, and ends when it has been idle. */
export class LingeringThread {
  readonly #path: string;
  readonly #options: WorkerOptions;
  #idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

  /** `path` is a file of the package. */
  constructor(path: string, options: WorkerOptions) {
    this.#path = path;
    this.#options = { ...options, execArgv: [], env: {} };
  }

  /** Make one call at a time. If the thread fails or `signal` aborts, the next call gets another thread. */
  async ask<Reply>(message: unknown, signal?: AbortSignal): Promise<Reply> {
    const worker = this.#takeIdle() ?? new Worker(packagePath(this.#path), this.#options);
    worker.ref();
    worker.postMessage(message);
    const [reply] = await once(worker, "message", { signal }).catch((error) => {
      void worker.terminate();
      throw error;
    });
    worker.unref();
    this.#idle = { worker, timer: setTimeout(() => void this.#takeIdle()?.terminate(), LINGER_MS).unref() };
    return reply;
  }

  #takeIdle(): Worker | undefined {
    const idle = this.#idle;
    this.#idle = undefined;
    clearTimeout(idle?.timer);
    return idle?.worker;
  }
}
