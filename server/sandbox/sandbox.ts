import type { BotCode } from "../../shared/code/bot-code.ts";
import { CodeError, readProblem } from "../../shared/code/problem.ts";
import { explain } from "./explain.ts";
import { COMPILE_MS, LOAD_MS, MB, POOL_MB, THREAD_MB, WATCHDOG_MS } from "./limits.ts";
import { MemoryPool, type Share } from "./memory-pool.ts";
import type { ThreadReply, ThreadRequest } from "./messages.ts";
import type { Runtime } from "./runtime.ts";
import { Thread } from "./thread.ts";

const pool = new MemoryPool(POOL_MB * MB);

/** The sandboxes of one match are given the same object. */
type Match = { budgetFactor?: number | undefined };

/** One counted bot: its thread, and its share of the server's memory. */
export class Sandbox {
  readonly #runtime: Runtime;
  readonly #code: BotCode;
  readonly #log: (text: string) => void;
  /** Loading and the watchdog never get less than the usual. */
  readonly #leeway: number;
  readonly #fixedBytes: number;
  readonly #share: Share;
  #thread: Thread | undefined;
  #isClosed = false;

  constructor(runtime: Runtime, code: BotCode, match: Match = {}, log: (text: string) => void = () => {}) {
    this.#runtime = runtime;
    this.#code = code;
    this.#log = log;
    this.#leeway = Math.max(1, match.budgetFactor ?? 1);
    this.#fixedBytes = THREAD_MB * MB + runtime.fixedBytes(code);
    this.#share = pool.join(match, this.#fixedBytes + runtime.memoryMb * MB);
  }

  get isLoaded(): boolean {
    return this.#thread !== undefined;
  }

  /** Makes it ready for turns, or throws a `CodeError`. Any other error is no fault of the bot's. */
  async load(start: string | undefined, rulesScript = ""): Promise<void> {
    await this.#share.hold(this.#fixedBytes);
    const program = await this.#runtime.prepare(this.#code, start ? COMPILE_MS.match : COMPILE_MS.check);
    if (this.#isClosed) throw new Error("The sandbox is closed.");
    this.#thread = new Thread(this.#runtime.thread, program, {
      log: this.#log,
      claim: (bytes) => this.#share.hold(this.#fixedBytes + bytes),
      watchdogMs: WATCHDOG_MS * this.#leeway,
    });
    const allowed = Math.round(LOAD_MS * this.#leeway) * this.#runtime.perMs;
    const { stop } = await this.#thread.ask({ type: "load", start, rulesScript, allowed });
    if (!stop) return;
    await this.unload();
    const problem = readProblem(explain(stop, this.#runtime, allowed))!;
    if (stop.cause !== "other") problem.message = `while the bot loaded, ${problem.message}`;
    throw new CodeError(this.#code, [problem]);
  }

  async play(request: Extract<ThreadRequest, { type: "play" }>): Promise<ThreadReply> {
    const reply = await this.#thread!.ask(request);
    if (reply.stop?.isFatal) await this.unload();
    return reply;
  }

  async unload(): Promise<void> {
    await this.#thread?.close();
    this.#thread = undefined;
    await this.#share.hold(0);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#thread?.close();
    this.#share.leave();
  }
}

/** Loads the code with no match, and throws a `CodeError` with the place and the cause if it is no bot. */
export async function checkIn(runtime: Runtime, code: BotCode): Promise<void> {
  const sandbox = new Sandbox(runtime, code);
  await sandbox.load(undefined).finally(() => sandbox.close());
}
