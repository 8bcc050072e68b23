import { InputError } from "../../shared/errors.ts";
import { BACKSTOP_MS, MEMORY_MB, MOST_STEPS } from "./limits.ts";
import type { Stop } from "./messages.ts";
import { framesOf } from "./trace.ts";

/** A clause that says why the bot was stopped. */
export function explain({ cause, error }: Stop, allowed: number): string {
  return {
    budget: `it used up its budget of ${allowed.toLocaleString("en")} steps`,
    promise: "it awaited a promise that never settles",
    size: "its answer is over the limit of 1 MB",
    error: `${error?.name}: ${error?.message
      ?.replace(/\p{Cc}+/gu, " ")
      .slice(0, 200)
      .replace(/\.$/, "")}`,
    memory: `it needed more than ${MEMORY_MB} MB of memory`,
    backstop: `it was still running after ${BACKSTOP_MS / 1000} s, as happens when built-in functions get too much to do`,
    crash: "it brought down its JavaScript engine",
  }[cause];
}

export const lineOf = ({ error }: Stop) => framesOf(error?.stack)[0]?.line;

/** Why a file did not load. */
export function refusal(stop: Stop, source: string): InputError {
  const { line = lineOf(stop), cause } = faultyImport(stop.error?.message ?? "", source) ?? {
    cause: `${stop.cause === "error" ? "" : "while the file loaded, "}${explain(stop, MOST_STEPS)}`,
  };
  if (!line) return new InputError(`${cause[0]!.toUpperCase()}${cause.slice(1)}.`);
  return new InputError(`${stop.cause === "error" ? "Line" : "Near line"} ${line}: ${cause}.`);
}

/** QuickJS gives no line for an import that fails. */
function faultyImport(message: string, source: string): { line?: number; cause: string } | undefined {
  const lineWith = (word: string, separator: RegExp) =>
    source.split("\n").findIndex((line) => !/^\s*(\/\/|\/?\*)/.test(line) && line.split(separator).includes(word)) + 1;
  const [, module] = /^cannot import "(.{1,200})"$/.exec(message) ?? [];
  const [, member] = /^Could not find export '(.{1,200})' in module 'ringside'$/.exec(message) ?? [];
  if (module) {
    const cause = `a submitted bot is one file, and can import "ringside" but not "${module}"`;
    return { line: lineWith(module, /["']/), cause };
  }
  if (member)
    return { line: lineWith(member, /[\s{},]+/), cause: `"ringside" has no export "${member}" in the sandbox` };
  if (/^'(module|exports|require)' is not defined$/.test(message)) {
    return { cause: `${message}; a bot is an ES module, with "import" and "export default"` };
  }
  return undefined;
}
