import { useEffect, useRef } from "preact/hooks";
import type { ApiError } from "./api.ts";
import { waitMsAfter } from "./retry.ts";

/** Calls `retry` a moment after each error that may pass. */
export function useRetry(error: ApiError | undefined, retry: () => void): void {
  const misses = useRef(0);
  useEffect(() => {
    misses.current = error ? misses.current + 1 : 0;
    if (!error || error.isFinal) return;
    const timer = setTimeout(retry, waitMsAfter(misses.current));
    return () => clearTimeout(timer);
  }, [error]);
}
