import { useEffect } from "preact/hooks";
import type { ApiError } from "./api.ts";

const WAIT_MS = 2000;

/** Calls `retry` a moment after each error that may pass. The wait is random, as a whole room may have had it at once. */
export function useRetry(error: ApiError | undefined, retry: () => void): void {
  useEffect(() => {
    if (!error || error.isFinal) return;
    const timer = setTimeout(retry, WAIT_MS * (0.5 + Math.random()));
    return () => clearTimeout(timer);
  }, [error]);
}
