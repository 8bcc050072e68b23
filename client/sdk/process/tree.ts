import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";

/** A program and its arguments, or with no `args`, a line for the shell. With `isSdk`, the SDK speaks for the bot. */
export type Launch = { command: string; args?: string[]; isSdk?: boolean };

const WINDOWS = process.platform === "win32";
const running = new Set<number>();

process.on("exit", () => running.forEach(killTree));

/** Starts a process that, with all that it starts in turn, does not outlive this one's `exit`. */
export function spawnTree({ command, args }: Launch): ChildProcessWithoutNullStreams {
  const child = spawn(command, args ?? [], {
    shell: !args,
    // A group of its own is what lets one signal reach the grandchildren.
    detached: !WINDOWS,
    windowsHide: true,
    env: { ...process.env, PYTHONUTF8: "1", RINGSIDE_ADMIN_TOKEN: undefined },
  });
  const { pid } = child;
  if (pid !== undefined) {
    running.add(pid);
    child.once("exit", () => killTree(pid));
  }
  return child;
}

export function killTree(pid: number): void {
  if (!running.delete(pid)) return;
  try {
    if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The whole group has already gone.
  }
}
