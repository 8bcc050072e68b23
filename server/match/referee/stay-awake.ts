/** Bots that answer sooner than this are on this machine or next to it, and hardly think. */
export const INSTANT_MS = 0.3;

let awakeUntil = 0;
let isTurning = false;

/**
 * Keeps the event loop from sleeping for an instant. Waking a core and refilling its caches takes about as long as an
 * instant bot does, so the round costs no more CPU for it. All other work goes on meanwhile.
 */
export function stayAwake(): void {
  awakeUntil = performance.now() + INSTANT_MS;
  if (!isTurning) turn();
}

function turn(): void {
  isTurning = performance.now() < awakeUntil;
  if (isTurning) setImmediate(turn);
}
