import { setImmediate as breathe } from "node:timers/promises";
import pLimit from "p-limit";

const REQUESTS_A_TURN = 16;

const inTurn = pLimit(REQUESTS_A_TURN);

/** Middleware. Node reads all the requests that have come before it runs any timer, and a crowd can send thousands. */
export function fewATurn(_request: unknown, _response: unknown, next: () => void): void {
  inTurn(() => {
    next();
    return breathe();
  });
}
