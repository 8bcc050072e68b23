import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { packagePath } from "../paths.ts";
import type { FromThread, ThreadData, ThreadReply, ThreadRequest } from "./messages.ts";

/** Bots wait their turn for a core, so that a crowd of them cannot starve the referees. */
const onCore = pLimit(availableParallelism());

/** The stack is far larger than any runtime lets its bot use, as only that limit is the same on every machine. */
const RESOURCE_LIMITS = { stackSizeMb: 64, maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 256 };

/** The watchdog counts these, so that it stands still while the machine sleeps. */
const BEAT_MS = 1000;

type ThreadHost = {
  log(text: string): void;
  /** Resolves once there is room for the bot's memory to be so large. */
  claim(totalBytes: number): Promise<void>;
  watchdogMs: number;
};

type Pause = Exclude<FromThread, { log: string }>;

/** The caller's end of a thread that holds one bot. It takes one request at a time. */
export class Thread {
  readonly #host: ThreadHost;
  readonly #worker: Worker;
  readonly #bell = new Int32Array(new SharedArrayBuffer(4));
  #waiter: { resolve(pause: Pause): void; reject(error: Error): void } | undefined;
  #failure: Error | undefined;

  constructor(file: string, program: unknown, host: ThreadHost) {
    this.#host = host;
    const workerData: ThreadData = { bell: this.#bell, program };
    const options = { workerData, resourceLimits: RESOURCE_LIMITS, execArgv: [], env: {} };
    this.#worker = new Worker(packagePath(`dist/server/sandbox/${file}.js`), options)
      .on("message", (message: FromThread) =>
        "log" in message ? host.log(message.log) : this.#waiter?.resolve(message),
      )
      .on("error", (error) => this.#fail(error))
      .on("exit", () => this.#fail(new Error("A sandbox's thread has ended.")));
  }

  /** Rejects only for what is no fault of the bot's. While it waits for memory, it holds no core. */
  async ask(request: ThreadRequest): Promise<ThreadReply> {
    let pause = await this.#runOnCore(request);
    while ("claim" in pause) {
      await this.#host.claim(pause.claim);
      pause = await this.#runOnCore("granted");
    }
    return pause.reply;
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }

  /** One that takes long gives up its place and runs on, so that it cannot hold up all the others. */
  #runOnCore(message: ThreadRequest | "granted"): Promise<Pause> {
    return new Promise((resolve, reject) => {
      void onCore(
        () =>
          new Promise<void>((release) => {
            this.#run(message, release).then(resolve, reject).finally(release);
          }),
      );
    });
  }

  #run(message: ThreadRequest | "granted", onBeat: () => void): Promise<Pause> {
    if (this.#failure) return Promise.reject(this.#failure);
    const { watchdogMs } = this.#host;
    let ranMs = 0;
    const watchdog = setInterval(() => {
      onBeat();
      ranMs += BEAT_MS;
      if (ranMs < watchdogMs) return;
      this.#fail(new Error(`The sandbox did not finish a turn in ${ranMs / 1000} s, which is no bot's fault.`));
      void this.close();
    }, BEAT_MS);
    return new Promise<Pause>((resolve, reject) => {
      this.#waiter = { resolve, reject };
      this.#worker.postMessage(message);
      Atomics.add(this.#bell, 0, 1);
      Atomics.notify(this.#bell, 0);
    }).finally(() => clearInterval(watchdog));
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    this.#waiter?.reject(this.#failure);
  }
}
