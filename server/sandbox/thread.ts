import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { packagePath } from "../paths.ts";
import { BACKSTOP_MS } from "./limits.ts";
import type { FromThread, ThreadReply, ThreadRequest } from "./messages.ts";

/** Bots wait their turn for a core, so that a crowd cannot slow one of them into the backstop. */
const onCore = pLimit(availableParallelism());

/** The thread's stack is far larger than QuickJS's, whose limit is the same on every machine and so must come first. */
const RESOURCE_LIMITS = { stackSizeMb: 64, maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 256 };

let quickJs: Promise<WebAssembly.Module> | undefined;

/** Compiled once, and shared by all threads. */
function compiledQuickJs(): Promise<WebAssembly.Module> {
  quickJs ??= readFile(packagePath("dist/server/sandbox/bundles/quickjs.wasm")).then(WebAssembly.compile);
  return quickJs;
}

/** The caller's end of a worker thread, which starts with the first request. It takes one request at a time. */
export class Thread {
  readonly #onLog: (text: string) => void;
  #worker: Worker | undefined;
  #isCompiler = false;
  #isClosed = false;
  #hear: ((message: Exclude<FromThread, { log: string }>) => void) | undefined;

  constructor(onLog: (text: string) => void = () => {}) {
    this.#onLog = onLog;
  }

  /** A thread that takes `compile` requests, and has no QuickJS. */
  static forCompiler(): Thread {
    const thread = new Thread();
    thread.#isCompiler = true;
    return thread;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Always resolves, unless the thread cannot start at all. After a `backstop` or a `crash`, the thread is gone. */
  ask(request: ThreadRequest): Promise<ThreadReply> {
    return onCore(async () => {
      if (!this.#worker) await this.#start();
      if (this.#isClosed) return { stop: { cause: "crash" }, used: 0 };
      const { promise, cancel } = backstop();
      this.#worker!.postMessage(request);
      const outcome = await Promise.race([this.#next() as Promise<ThreadReply>, promise]);
      cancel();
      if (outcome) return outcome;
      await this.close();
      return { stop: { cause: "backstop" }, used: 0 };
    });
  }

  /** Lets the process end while the thread is idle. During a request, the backstop's timer keeps it alive. */
  unref(): void {
    this.#worker?.unref();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#worker?.terminate();
  }

  async #start(): Promise<void> {
    const workerData = this.#isCompiler ? undefined : await compiledQuickJs();
    if (this.#isClosed) return;
    const file = packagePath(`dist/server/sandbox/${this.#isCompiler ? "compile-worker" : "worker"}.js`);
    let failure: Error | undefined;
    this.#worker = new Worker(file, { workerData, resourceLimits: RESOURCE_LIMITS, execArgv: [], env: {} })
      .on("message", (message: FromThread) =>
        typeof message === "object" && "log" in message ? this.#onLog(message.log) : this.#hear?.(message),
      )
      .on("error", (error) => {
        failure = error;
      })
      .on("exit", () => {
        this.#isClosed = true;
        this.#hear?.({ stop: { cause: "crash" }, used: 0 });
      });
    if ((await this.#next()) !== "ready" && failure) throw failure;
  }

  #next() {
    return new Promise<"ready" | ThreadReply>((resolve) => {
      this.#hear = resolve;
    });
  }
}

/** Resolves once the time has passed and this process has also computed for that long, as it has not if it was starved. */
function backstop(): { promise: Promise<void>; cancel(): void } {
  const before = process.cpuUsage();
  let timer: NodeJS.Timeout;
  const promise = new Promise<void>((resolve) => {
    const check = () => {
      const { user, system } = process.cpuUsage(before);
      const leftMs = BACKSTOP_MS - (user + system) / 1000;
      // An immediate runs after an answer that is already waiting has been read.
      if (leftMs > 0) timer = setTimeout(check, leftMs);
      else setImmediate(resolve);
    };
    timer = setTimeout(check, BACKSTOP_MS);
  });
  return { promise, cancel: () => clearTimeout(timer) };
}
