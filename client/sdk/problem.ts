import { realpathSync } from "node:fs";
import { dirname, isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { type Problem, readProblem } from "../../shared/code/problem.ts";

const SDK = fileURLToPath(new URL(".", import.meta.url));
const FRAME = /^\s+at (?:async )?(?:.*? \()?(.+):(\d+):\d+\)?$/gm;

/** What a bot threw, with the innermost place in its own files. A value that is no `Error` knows no place. */
export function problemOf(thrown: unknown, botFile = process.argv[1] ?? "."): Problem {
  try {
    if (thrown instanceof Error) return readProblem({ message: String(thrown), ...placeOf(thrown, botFile) })!;
    return readProblem({ message: `Uncaught ${inspect(thrown, { breakLength: Infinity })}` })!;
  } catch {
    return { message: "The bot threw a value that cannot be shown" };
  }
}

function placeOf({ stack = "", message }: Error, botFile: string): Omit<Problem, "message"> {
  for (const [, source = "", line] of stack.replace(message, "").matchAll(FRAME)) {
    const path = source.startsWith("file:") ? fileURLToPath(source) : source;
    if (!isAbsolute(path) || path.startsWith(SDK) || path.includes("node_modules")) continue;
    return { file: relative(folderOf(botFile), path).replaceAll("\\", "/"), line: Number(line) };
  }
  return {};
}

/** Node follows links to a module, and finds a script that was named without its ending. */
function folderOf(file: string): string {
  try {
    return dirname(realpathSync(file));
  } catch {
    return realpathSync(dirname(file));
  }
}
