// What processes have used, from Linux's /proc. A process may end at any moment, and then counts as nothing.
import { readFileSync } from "node:fs";

const TICKS_A_SECOND = 100;

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** A process and its descendants. */
export const familyOf = (pid) => [pid, ...(read(pid, `task/${pid}/children`).match(/\d+/g) ?? []).flatMap(familyOf)];

/** Of this process and all its descendants, living or dead. */
export function cpuSeconds() {
  const ticks = familyOf(process.pid).flatMap((pid) =>
    read(pid, "stat").replace(/.*\) /s, "").split(" ").slice(11, 15),
  );
  return ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_A_SECOND;
}

/** Of the descendants alone, and so without the cost of making their input. */
export function cpuSecondsOfChildren() {
  const { user, system } = process.cpuUsage();
  return cpuSeconds() - (user + system) / 1e6;
}

export const peakMb = (pid) => Number(read(pid, "status").match(/VmHWM:\s+(\d+)/)?.[1] ?? 0) / 1024;
