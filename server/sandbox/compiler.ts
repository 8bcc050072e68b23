import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type BotCode, sizeOf } from "../../shared/code/bot-code.ts";
import { CodeError, type Problem } from "../../shared/code/problem.ts";
import { InputError } from "../../shared/errors.ts";
import { digestOf } from "../hashing.ts";
import { packagePath } from "../paths.ts";
import type { Compiled, CompilerName } from "./compiler-thread.ts";
import { MB } from "./limits.ts";

/** Starting a compiler costs far more than compiling a bot, and bots tend to come together. */
const LINGER_MS = 5000;

const RESOURCE_LIMITS = { stackSizeMb: 4, maxOldGenerationSizeMb: 512 };

/** Compiling can take much memory for a moment, so it is done for one bot at a time. */
const inTurn = pLimit(1);

/** By the digest of the files, and bounded by their size. */
const compiled = new LRUCache<string, Promise<unknown>>({ max: 100, maxSize: 32 * MB });

let spare: { worker: Worker; timer: NodeJS.Timeout } | undefined;

/** Runs a compiler off the event loop, and outside the bot's thread, which need not hold it. Throws a `CodeError`. */
export function compile<Name extends CompilerName>(
  name: Name,
  code: BotCode,
  limitMs: number,
): Promise<Compiled<Name>> {
  const key = digestOf(code);
  const result = compiled.get(key) ?? inTurn(() => compileAfresh(name, code, limitMs));
  compiled.set(key, result, { size: sizeOf(code) + 1 });
  result.catch((error) => error instanceof CodeError || compiled.delete(key));
  return result as Promise<Compiled<Name>>;
}

async function compileAfresh(name: CompilerName, code: BotCode, limitMs: number): Promise<unknown> {
  const worker = takeSpare() ?? startWorker();
  worker.ref();
  worker.postMessage({ name, code });
  const [reply] = await once(worker, "message", { signal: AbortSignal.timeout(limitMs) }).catch((error) => {
    void worker.terminate();
    // No `CodeError`, as a clock has judged it. So it refuses a hand-in, but charges no bot in a match.
    if (error.name === "AbortError") throw new InputError(`The code did not compile within ${limitMs / 1000} s.`);
    if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new CodeError(code, [{ message: "the code is too large to compile" }]);
  });
  worker.unref();
  spare = { worker, timer: setTimeout(() => void takeSpare()?.terminate(), LINGER_MS).unref() };
  const { result, problems } = reply as { result?: unknown; problems?: [Problem, ...Problem[]] };
  if (problems) throw new CodeError(code, problems);
  return result;
}

function startWorker(): Worker {
  const options = { resourceLimits: RESOURCE_LIMITS, execArgv: [], env: {} };
  return new Worker(packagePath("dist/server/sandbox/compiler-thread.js"), options);
}

function takeSpare(): Worker | undefined {
  const taken = spare;
  spare = undefined;
  clearTimeout(taken?.timer);
  return taken?.worker;
}
