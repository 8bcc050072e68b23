import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { packagePath } from "../../server/paths.ts";

export const CLI = packagePath("dist/server/commands/main.js");

/** A folder that holds the given files, and goes when the test ends. Its path has a space, as users' paths do. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ringside test-"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Starts a program that is ended with the test. `waitFor` resolves to the first match in what it has printed. */
export function start(command, args, { cwd, env } = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, NO_COLOR: "1", ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
      child.emit("printed");
    });
  }
  const done = once(child, "close").then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill();
    await done;
  });
  const waitFor = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const found = `${output.stdout}\n${output.stderr}`.match(pattern);
        if (!found) return void child.once("printed", look);
        resolve(found);
      };
      look();
      done.then(() => reject(new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`)));
    });
  return { child, output, done, waitFor };
}

/** A process that lives for a second or two would spend a third of its CPU time on optimising and collecting. */
export const BRIEF = ["--no-opt", "--liftoff-only", "--single-threaded-gc", "--min-semi-space-size=16"];

/** `isLong` is for a run that computes enough to gain from V8's optimising compilers. */
export const startNode = (args, { isLong, ...options } = {}) =>
  start(process.execPath, [...(isLong ? [] : BRIEF), ...args], options);

export const startRingside = (args, options) => startNode([CLI, ...args], options);

/** Runs the built command to its end: `{ code, stdout, stderr }`. */
export const ringside = (args, options) => startRingside(args, options).done;
