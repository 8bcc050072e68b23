// A process that is killed outright cannot end its children. So one guard outlives it, and is told who they are.
import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { type Started, WINDOWS } from "./kill.ts";

/** A shell does the waiting for far less than Node would cost, and starts the reaper only if it has work. */
const WAIT = `while read -r line; do last=$line; done; [ "$last" = "[]" ] || echo "$last" | "$0" "$1"`;

const children = new Set<Started>();
/** The system closes this pipe when this process ends, however it ends. */
let lifeline: Socket | undefined;

/** Sees to it that the child, with all that it has started, is killed if this process ends first. */
export function guard(child: ChildProcess): void {
  if (child.pid === undefined) return;
  const started = { pid: child.pid, at: Date.now() };
  children.add(started);
  tellGuard();
  child.once("exit", () => {
    children.delete(started);
    tellGuard();
  });
}

function tellGuard(): void {
  if (!lifeline?.writable) lifeline = startGuard();
  lifeline?.write(`${JSON.stringify([...children])}\n`);
}

function startGuard(): Socket | undefined {
  const reaper = [process.execPath, fileURLToPath(new URL("reaper.js", import.meta.url))];
  const [program, ...args] = WINDOWS ? reaper : ["/bin/sh", "-c", WAIT, ...reaper];
  const watcher = spawn(program!, args, {
    // So that neither a signal to this process's group nor the end of its terminal reaches it.
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    cwd: dirname(process.execPath),
    env: { ...process.env, NODE_OPTIONS: undefined },
    windowsHide: true,
  });
  // Bots play without a guard that fails, and the next change starts another.
  watcher.on("error", () => {}).unref();
  return (watcher.stdin as Socket | undefined)?.on("error", () => {}).unref();
}
