import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type BotCode, sizeOf } from "../../shared/code/bot-code.ts";
import { CodeError, type Problem } from "../../shared/code/problem.ts";
import { InputError } from "../../shared/errors.ts";
import { digestOf } from "../hashing.ts";
import { LingeringThread } from "../lingering-thread.ts";
import type { Compiled, CompilerName } from "./compiler-thread.ts";
import { MB } from "./limits.ts";

const thread = new LingeringThread("dist/server/sandbox/compiler-thread.js", {
  resourceLimits: { stackSizeMb: 4, maxOldGenerationSizeMb: 512 },
});

type Reply = { result?: unknown; problems?: [Problem, ...Problem[]] };

/** Compiling can take much memory for a moment, so it is done for one bot at a time. */
const inTurn = pLimit(1);

/** By the digest of the files, and bounded by their size. */
const compiled = new LRUCache<string, Promise<unknown>>({ max: 100, maxSize: 32 * MB });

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
  const { result, problems } = await thread.ask<Reply>({ name, code }, AbortSignal.timeout(limitMs)).catch((error) => {
    // No `CodeError`, as a clock has judged it. So it refuses a hand-in, but charges no bot in a match.
    if (error.name === "AbortError") throw new InputError(`The code did not compile within ${limitMs / 1000} s.`);
    if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new CodeError(code, [{ message: "the code is too large to compile" }]);
  });
  if (problems) throw new CodeError(code, problems);
  return result;
}
