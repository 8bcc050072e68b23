// Node deals with all the sockets that have spoken before it runs any timer, and a crowd can speak all at once.
import type { RequestListener } from "node:http";

const MOST_A_TURN = 16;

const waiting: (() => void)[] = [];

/** Does the work at the end of this turn of the event loop, or of a later one if this has had its share. */
export function whenFree(work: () => void): void {
  if (waiting.push(work) === 1) setImmediate(doSome);
}

/** The same for a server's requests. It goes round Express, whose own start on a request costs as much as reading it. */
export const fewATurn =
  (answer: RequestListener): RequestListener =>
  (request, response) =>
    whenFree(() => answer(request, response));

function doSome(): void {
  const some = waiting.splice(0, MOST_A_TURN);
  if (waiting.length > 0) setImmediate(doSome);
  for (const work of some) work();
}
