import { ApiError } from "../app/api.ts";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

/** A refusal that asking again will not change. */
const isFinal = (error: unknown) =>
  error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;

/** Tries until it works. Waits are random, so that a room full of browsers does not come back all at once. */
export async function persistently<T>(signal: AbortSignal, attempt: () => Promise<T>, onMiss?: () => void): Promise<T> {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
    signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (isFinal(error)) throw error;
      onMiss?.();
      await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random() / 2)));
    }
  }
}
