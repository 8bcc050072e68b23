import { ApiError, mayPass } from "./api.ts";
import { sleep } from "./sleep.ts";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

type OnMiss = (error: unknown) => void;

/** It is random, so that a room full of browsers does not come back all at once. */
export const waitMsAfter = (misses: number) =>
  Math.min(FIRST_WAIT_MS * 2 ** (misses - 1), LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);

/** Tries until it works. */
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
  for (let misses = 1; ; misses++) {
    signal.throwIfAborted();
    const startedAt = performance.now();
    try {
      return await attempt();
    } catch (error) {
      if (!isWorthAnother(error)) throw error;
      onMiss?.(error);
      if (performance.now() - startedAt > LONGEST_WAIT_MS) misses = 1;
      await sleep(waitMsAfter(misses));
    }
  }
}
