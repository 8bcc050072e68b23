import { ApiError } from "../app/api.ts";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

/** Tries until it works. Waits are random, so that a room full of browsers does not come back all at once. */
export async function persistently<T>(signal: AbortSignal, attempt: () => Promise<T>, onMiss?: () => void): Promise<T> {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
    signal.throwIfAborted();
    const startedAt = performance.now();
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof ApiError && error.isFinal) throw error;
      onMiss?.();
      if (performance.now() - startedAt > LONGEST_WAIT_MS) waitMs = FIRST_WAIT_MS;
      await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random() / 2)));
    }
  }
}
