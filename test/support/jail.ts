import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import which from "which";
import { packagePath } from "../../server/paths.ts";
import { scratch } from "./cli.ts";

const has = (program) => which.sync(program, { nothrow: true });

/** `test` for what needs these programs. Without them, a user's run skips it and a CI run fails it. */
export const testWith = (...programs) => test.skipIf(!process.env.CI && !programs.every(has));

export const jailTest = testWith("bwrap", "python3");
export const javaJailTest = testWith("bwrap", "javac");

export const starter = (path) => readFileSync(packagePath(`client/starters/${path}`), "utf8");

/** A PATH with only these programs. Its Python is the system's, as a version manager's needs more. */
export function pathWith(...programs) {
  const folder = join(scratch(), "bin");
  mkdirSync(folder);
  for (const name of programs) symlinkSync(has(`/usr/bin/${name}`) ?? has(name), join(folder, name));
  return folder;
}

/** With no JDK, which takes seconds to try. */
export const pythonOnly = () => pathWith("bwrap", "prlimit", "setpriv", "python3");

/** The ids of a process's children, and of theirs. */
export function descendantsOf(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.flatMap((child) => [+child, ...descendantsOf(child)]);
}

/** `undefined` once it has ended. */
export function stateOf(pid) {
  try {
    return /^State:\s([^Z])/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  } catch {
    return undefined;
  }
}
