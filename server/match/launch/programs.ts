import { lstatSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import which from "which";
import { spawnerOf } from "../../../client/sdk/process/tree.ts";
import { InputError } from "../../../shared/errors.ts";

export const PYTHON_NAME = /^py(thon3?)?$/i;

export const isWindows = () => process.platform === "win32";

/** The file that a command's first word would start, if the command ran in this folder. */
export function findProgram(word: string, folder = "."): string | undefined {
  if (!isWindows()) return onPath(word.includes("/") ? resolve(folder, word) : word);
  const own = onPath(resolve(folder, word));
  if (own || /[\\/]/.test(word)) return own;
  const found = [onPath(word), storeApp(word)];
  // Windows has a "python" that only points to the Store, and a "py" may be left with no Python to launch.
  return found.find((program) => program && (!PYTHON_NAME.test(word) || runsPython(program)));
}

let python: string | undefined;

export function findPython(): string {
  const names = isWindows() ? ["py", "python", "python3"] : ["python3", "python"];
  for (const name of names) python ??= findProgram(name);
  if (python) return python;
  throw new InputError(`A .py bot needs Python, but none that works is on the PATH (tried ${names.join(", ")}).`);
}

function onPath(word: string): string | undefined {
  const found = which.sync(word, { nothrow: true });
  return found ? resolve(found) : undefined;
}

/** An app from the Store is on the PATH as an alias, which only `lstat` can see. */
function storeApp(word: string): string | undefined {
  const name = `${word.replace(/\.exe$/i, "")}.exe`;
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => resolve(folder, name))
    .find((path) => {
      try {
        return !lstatSync(path).isDirectory();
      } catch {
        return false;
      }
    });
}

const tried = new Map<string, boolean>();

function runsPython(program: string): boolean {
  if (!tried.has(program)) {
    const { status } = spawnerOf(program).spawnSync(program, ["--version"], { stdio: "ignore", windowsHide: true });
    tried.set(program, status === 0);
  }
  return tried.get(program)!;
}
