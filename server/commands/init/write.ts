import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../../shared/errors.ts";
import { readUserFile, withFile } from "../../files.ts";

/** A folder may have one of its own, with which the other files work as well. */
export const SETTINGS = "tsconfig.json";

/**
 * Writes the files that are not there yet, and says how many those were. If any is there with other contents, it
 * writes none. `adviceFor` is given all such paths at once, so that the next try works.
 */
export function writeNew(dir: string, files: [name: string, Buffer][], adviceFor: (taken: string[]) => string): number {
  const placed = files.map(([name, contents]) => ({ name, path: join(dir, name), contents }));
  const differing = placed.filter(
    ({ path, contents }) => existsSync(path) && !readUserFile(path, Infinity).equals(contents),
  );
  const taken = differing.flatMap(({ name, path }) => (name === SETTINGS ? [] : path));
  if (taken.length > 0) {
    throw new InputError(`${taken[0]} is already there, so nothing was written; ${adviceFor(taken)}.`);
  }
  const missing = placed.filter(({ path }) => !existsSync(path));
  for (const folder of missing.map(({ path }) => dirname(path))) {
    withFile(folder, "make", () => mkdirSync(folder, { recursive: true }));
  }
  for (const { path, contents } of missing) {
    withFile(path, "write", () => writeFileSync(path, contents, { flag: "wx" }));
  }
  for (const { path } of differing) console.log(`Your own ${path} is kept.`);
  return missing.length;
}
