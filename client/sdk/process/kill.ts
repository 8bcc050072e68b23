import { spawnSync } from "node:child_process";

export const WINDOWS = process.platform === "win32";

/** A process, and the time just after it was started. */
export type Started = { pid: number; at: number };

/** How much earlier than `at` a process may have started a child. */
const SLACK_MS = 1000;

/** Kills these processes, with all that they have started. */
export function killTrees(pids: readonly number[]): void {
  if (pids.length === 0) return;
  if (WINDOWS) linesOf("taskkill", ["/t", "/f", ...pids.flatMap((pid) => ["/pid", String(pid)])]);
  const family = WINDOWS ? pids : [...familyOf(pids)];
  pids.forEach(killGroup);
  family.forEach(kill);
}

/** Kills what is left of the group that this process led. */
export function killGroup(pid: number): void {
  if (!WINDOWS) kill(-pid);
}

/** Kills what a process that has just ended had started. */
export function killOrphans(started: readonly Started[]): void {
  killTrees(WINDOWS ? childrenOnWindows(started) : started.map(({ pid }) => pid));
}

/** With their descendants, since some programs, such as `timeout`, put a child in a group of its own. */
function familyOf(pids: readonly number[]): Set<number> {
  const table = linesOf("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="]).map(numbersIn);
  const family = new Set(pids);
  for (const member of family) {
    for (const [pid, parent, group] of table) if (parent === member || group === member) family.add(pid!);
  }
  return family;
}

/**
 * Windows ends Node's own children with it but not theirs, which `taskkill` then cannot find. They still name their
 * parent's id. As ids are used again, only a process that was started in that parent's lifetime counts.
 */
function childrenOnWindows(started: readonly Started[]): number[] {
  const endedAt = Date.now();
  const filter = started.map(({ pid }) => `ParentProcessId=${pid}`).join(" OR ");
  const row = "$_.ProcessId, $_.ParentProcessId, ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds() -join ' '";
  const script = `Get-CimInstance Win32_Process -Filter '${filter}' | ForEach-Object { ${row} }`;
  return linesOf("powershell", ["-NoProfile", "-NonInteractive", "-Command", script])
    .map(numbersIn)
    .filter(([, parent, bornAt = 0]) =>
      started.some(({ pid, at }) => pid === parent && bornAt >= at - SLACK_MS && bornAt <= endedAt),
    )
    .map(([pid]) => pid!);
}

/** None, if the program is missing, as `ps` is in some containers. */
function linesOf(program: string, args: string[]): string[] {
  return spawnSync(program, args, { encoding: "utf8", windowsHide: true }).stdout?.match(/.+/g) ?? [];
}

const numbersIn = (line: string) => line.trim().split(/\s+/).map(Number);

function kill(target: number): void {
  try {
    process.kill(target, "SIGKILL");
  } catch {
    // It has already gone.
  }
}
