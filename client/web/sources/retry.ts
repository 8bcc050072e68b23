import { ApiError, mayPass } from "../app/api.ts";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

type OnMiss = (error: unknown) => void;

/** Tries until it works. Waits are random, so that a room full of browsers does not come back all at once. */
export const persistently = <T>(signal: AbortSignal, attempt: () => Promise<T>, onMiss?: OnMiss) =>
  retry((error) => !(error instanceof ApiError && error.isFinal), signal, attempt, onMiss);

/** `persistently` for work that can also fail in other ways than by the server's absence, which are final. */
export const whenReachable = <T>(signal: AbortSignal, attempt: () => Promise<T>, onMiss?: OnMiss) =>
  retry(mayPass, signal, attempt, onMiss);

async function retry<T>(
  isWorthAnother: (error: unknown) => boolean,
  signal: AbortSignal,
  attempt: () => Promise<T>,
  onMiss?: OnMiss,
): Promise<T> {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
    signal.throwIfAborted();
    const startedAt = performance.now();
    try {
      return await attempt();
    } catch (error) {
      if (!isWorthAnother(error)) throw error;
      onMiss?.(error);
      if (performance.now() - startedAt > LONGEST_WAIT_MS) waitMs = FIRST_WAIT_MS;
      await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random() / 2)));
    }
  }
}
