import type { Steps } from "../../shared/steps.ts";

const SLICE_MS = 1;

type Job = { steps: Steps<unknown>; resolve(result: unknown): void; reject(error: unknown): void };

// One queue for the process: a hundred jobs must hold up a referee's timer no longer than one does.
const jobs: Job[] = [];
let running = false;

/** Does long work in slices of about a millisecond, taking turns with other such work, between turns of the event loop. */
export function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    jobs.push({ steps, resolve, reject });
    if (!running) setImmediate(runSlice);
    running = true;
  });
}

/** For work that cannot be divided, so that many such pieces do not run in one turn. */
export function inASlice<Result>(work: () => Result): Promise<Result> {
  function* steps(): Steps<Result> {
    yield;
    return work();
  }
  return inSlices(steps());
}

function runSlice(): void {
  const until = performance.now() + SLICE_MS;
  do {
    const job = jobs.shift()!;
    try {
      const step = job.steps.next();
      if (step.done) job.resolve(step.value);
      else jobs.push(job);
    } catch (error) {
      job.reject(error);
    }
  } while (jobs.length > 0 && performance.now() < until);
  running = jobs.length > 0;
  if (running) setImmediate(runSlice);
}
