// The thread that reads or writes one large hand-in.
import { parentPort } from "node:worker_threads";
import { CodeError } from "../../../shared/code/problem.ts";
import { InputError } from "../../../shared/errors.ts";
import { readHandIn, writeVersion } from "./json.ts";

const JOBS = { readHandIn, writeVersion };

export type Jobs = typeof JOBS;

parentPort!.once("message", ({ job, args }: { job: keyof Jobs; args: unknown[] }) => {
  try {
    const result = (JOBS[job] as (...args: unknown[]) => ReturnType<Jobs[keyof Jobs]>)(...args);
    const parts = result instanceof Uint8Array ? [result] : [...result.code.files.values()];
    parentPort!.postMessage({ result }, [...new Set(parts.map(({ buffer }) => buffer as ArrayBuffer))]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    parentPort!.postMessage({ refusal: error.message, problems: error instanceof CodeError && error.problems });
  }
});
