import { useState } from "preact/hooks";
import { useTimeout } from "../app/use-timers.ts";

/** The whole seconds that are left of `leftMs`, which the server gave at `heardAt`. It renders again as each one passes. */
export function useSeconds(leftMs: number, heardAt: number): number {
  const [, setTicks] = useState(0);
  const nowLeftMs = Math.max(0, heardAt + leftMs - performance.now());
  useTimeout(() => setTicks((ticks) => ticks + 1), nowLeftMs > 0 && nowLeftMs % 1000);
  return Math.ceil(nowLeftMs / 1000);
}

/** Such as "4:05" or "1:30:00". */
export function formatSeconds(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => `${value}`.padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
