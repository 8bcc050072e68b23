import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 600_000;

/** An empty folder, which is left behind for whoever wants to look at what happened. */
export const folder = mkdtempSync(join(tmpdir(), "ringside-rehearsal-"));

const begun = Date.now();
export const say = (step) => console.log(`${`${Math.round((Date.now() - begun) / 1000)}`.padStart(4)} s  ${step}`);

const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill();
});
// Node would also print both sides of a failed comparison in full.
process.on("uncaughtException", (error) => {
  console.error(error.stack, error.cause ?? "");
  process.exit(1);
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));

const env = { ...process.env, RINGSIDE_HOME: join(folder, "home"), RINGSIDE_ADMIN_TOKEN: "" };

/** Starts a program that ends with the rehearsal. `printed` resolves to the first match in its output. */
export function start([command, ...args], cwd = folder) {
  const child = spawn(command, args, { cwd, env });
  const printed = (pattern) =>
    new Promise((resolve) => {
      const look = () =>
        pattern.test(started.output) ? resolve(pattern.exec(started.output)) : child.once("text", look);
      look();
    });
  const started = { child, output: "", exited: once(child, "close").finally(() => children.delete(child)), printed };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      started.output += text;
      child.emit("text");
    });
  }
  children.add(child);
  return started;
}

/** Runs a program that must succeed, and gives its output. */
export async function run(command, cwd) {
  const program = start(command, cwd);
  assert.equal((await program.exited)[0], 0, `${command.join(" ")} failed:\n${program.output}`);
  return program.output;
}

export async function until(what, look, everyMs = 250) {
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(everyMs)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
