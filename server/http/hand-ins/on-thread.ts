import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { CodeError } from "../../../shared/code/problem.ts";
import { InputError } from "../../../shared/errors.ts";
import { packagePath } from "../../paths.ts";
import type { Jobs } from "./thread.ts";

/** The largest hand-in takes about a second, but a zip can be made to inflate very slowly. */
const JOB_MS = 30_000;

/** A job holds several copies of its files. */
const inTurn = pLimit(1);

/** The thread ends with its job, which frees those copies at once. */
export function onThread<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>) {
  return inTurn(async (): Promise<ReturnType<Jobs[Job]>> => {
    const worker = new Worker(packagePath("dist/server/http/hand-ins/thread.js"), { execArgv: [], env: {} });
    const signal = AbortSignal.timeout(JOB_MS);
    try {
      worker.postMessage({ job, args });
      const [{ result, refusal, problems }] = await once(worker, "message", { signal });
      if (problems) throw Object.assign(new CodeError({ files: new Map() }, problems), { message: refusal });
      if (refusal) throw new InputError(refusal);
      return result;
    } catch (error) {
      throw signal.aborted ? new InputError(`The files took over ${JOB_MS / 1000} s to unpack.`) : error;
    } finally {
      await worker.terminate();
    }
  });
}
