import { useEffect } from "preact/hooks";

/** Calls `run` once after `ms`, unless that is `false`. The wait starts again when `inputs` change, or with none, on each render. */
export function useTimeout(run: () => unknown, ms: number | false, inputs?: unknown[]): void {
  useEffect(() => {
    const timer = ms === false ? undefined : setTimeout(run, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** Calls `run` every `ms`, unless that is `false`. It starts again when `inputs` change. */
export function useInterval(run: () => unknown, ms: number | false, inputs: unknown[]): void {
  useEffect(() => {
    const timer = ms === false ? undefined : setInterval(run, ms);
    return () => clearInterval(timer);
  }, inputs);
}
