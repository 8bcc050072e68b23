import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../server/paths.ts";
import { ringside, scratch, startNode } from "./cli.ts";

/** The folder that `ringside init-game connect-four` writes, in a scratch folder. */
export async function connectFour() {
  const cwd = scratch();
  await ringside(["init-game", "connect-four"], { cwd });
  return join(cwd, "connect-four");
}

/** Takes from such a folder what a test of something else would wait for. */
export function makeQuick(folder, starters = []) {
  edit(folder, "bots.ts", "EFFORT = 3000", "EFFORT = 1");
  for (const name of ["starter.ts", "starter.py", "starter.java"])
    if (!starters.includes(name)) rmSync(join(folder, name));
}

/** Changes a file, and throws if it lacks `before`. */
export function edit(folder, file, before, after) {
  const text = readFileSync(join(folder, file), "utf8");
  if (!text.includes(before)) throw new Error(`${file} has no ${before}`);
  writeFileSync(join(folder, file), text.replace(before, after));
}

/** What the compiler finds wrong in a folder. */
export const tsc = async (cwd, line = "--strict") =>
  (await startNode([packagePath("node_modules/typescript/bin/tsc"), ...line.split(" ")], { cwd }).done).stdout;
