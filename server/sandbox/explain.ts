import type { Problem } from "../../shared/code/problem.ts";
import type { Stop } from "./messages.ts";
import type { Runtime } from "./runtime.ts";

/** Its message is a clause that says why the bot was stopped. */
export function explain(stop: Stop, { unit, memoryMb }: Runtime, allowed: number): Problem {
  const message =
    stop.cause === "other"
      ? stop.message
      : {
          budget: `it used up its budget of ${allowed.toLocaleString("en")} ${unit}`,
          memory: `it needed more than ${memoryMb} MB of memory`,
          size: "its answer is over the limit of 1 MB",
        }[stop.cause];
  return { message, file: stop.file, line: stop.line };
}
