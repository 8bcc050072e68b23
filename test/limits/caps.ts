// Fails any test of the run that takes too much memory or time. The time is CPU time, as the machine may be busy.
import { writeFileSync } from "node:fs";
import { beforeEach, expect } from "vitest";
import { cpuSeconds, familyOf, peakMb } from "./usage.ts";

const CPU_SECONDS = 60;
/** Resident in any one process. */
const MEMORY_MB = 1024;
/** The page says that the command holds this zip in memory. */
const MORE_MB = { "Zip given to `ringside grade`": 2000 };

const RESET_PEAK = "5";
const LOOK_MS = 100;

beforeEach(({ task }) => {
  globalThis.gc();
  writeFileSync("/proc/self/clear_refs", RESET_PEAK);
  const before = cpuSeconds();
  let memoryMb = 0;
  function look() {
    memoryMb = Math.max(memoryMb, ...familyOf(process.pid).map(peakMb));
  }
  const timer = setInterval(look, LOOK_MS);
  return () => {
    clearInterval(timer);
    look();
    const cpu = cpuSeconds() - before;
    Object.assign(task.meta, { cpu, memoryMb });
    expect(memoryMb, "peak MB").toBeLessThan(MEMORY_MB + (MORE_MB[task.name] ?? 0));
    expect(cpu, "seconds of CPU").toBeLessThan(CPU_SECONDS);
  };
});
