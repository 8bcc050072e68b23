import childProcess, { type ChildProcessWithoutNullStreams } from "node:child_process";
import * as crossSpawn from "cross-spawn";
import { guard } from "./guard.ts";
import { killGroup, killTrees, WINDOWS } from "./kill.ts";

export type Launch = {
  /** A program, or with no `args`, a line for the shell. */
  command: string;
  args?: string[];
  /** Where it runs, if not in this process's working folder. */
  cwd?: string | undefined;
  /** Where its own files are. */
  botFolder?: string;
  /** What is likely to be the cause if it ends without having answered. */
  warning?: string | undefined;
  /** Whether the SDK speaks for the bot. */
  isSdk?: boolean;
  /** For the model of a bot that the SDK speaks for. */
  rulesScript?: string;
  env?: Record<string, string | undefined>;
};

const running = new Set<number>();

process.on("exit", () => killTrees([...running]));

/** Starts a process that, with all that it starts in turn, does not outlive this one. */
export function spawnTree({ command, args, cwd, botFolder, env }: Launch): ChildProcessWithoutNullStreams {
  const child = spawnerOf(command).spawn(command, args ?? [], {
    shell: !args,
    cwd,
    // A group of its own is what lets one signal reach the grandchildren.
    detached: !WINDOWS,
    windowsHide: true,
    env: { ...process.env, ...env, PYTHONUTF8: "1", RINGSIDE_BOT_DIR: botFolder, RINGSIDE_ADMIN_TOKEN: undefined },
  });
  return adopt(child);
}

/** The same for a child that was started elsewhere, in a group of its own. */
export function adopt<Child extends childProcess.ChildProcess>(child: Child): Child {
  const { pid } = child;
  if (pid !== undefined) {
    running.add(pid);
    child.once("exit", () => {
      running.delete(pid);
      killGroup(pid);
    });
    guard(child);
  }
  return child;
}

export function killTree(pid: number): void {
  if (running.has(pid)) killTrees([pid]);
}

/** cross-spawn starts batch files, which Node cannot. But it looks for an .exe with `stat`, which misses a Store app. */
export const spawnerOf = (program: string) => (/\.exe$/i.test(program) ? childProcess : crossSpawn);
